"""LLVM's MC layer: matching, encoding and decoding. Names no target; a `Dialect` supplies what is specific to one."""
