"""Hand-written C++, read with tree-sitter."""
