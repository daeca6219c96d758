"""The options that select a subtarget, in xref's spelling and in that of an llvm-mc RUN line."""

from argparse import SUPPRESS, ArgumentParser, Namespace
from collections.abc import Sequence

from xref.model.verdicts import Machine

# The names that `-arch` takes and that are not the first component of a triple.
_TRIPLE_ARCHITECTURES = {"x86": "i386", "x86-64": "x86_64", "ppc32": "powerpc", "ppc32le": "powerpcle"}


def add_machine_options(parser: ArgumentParser) -> None:
    parser.add_argument("--triple", "-triple", default="", metavar="T", help="as for llvm-mc")
    parser.add_argument("--arch", "-arch", default="", metavar="A", help="replaces the triple's architecture")
    parser.add_argument("--cpu", "--mcpu", "-mcpu", default="", metavar="C", help="the processor")
    parser.add_argument(
        "--mattr", "-mattr", action="append", default=[], metavar="F", help="features, such as +a,-b; may be repeated"
    )
    parser.add_argument("--show-encoding", "-show-encoding", action="store_true", help=SUPPRESS)


def get_machine(args: Namespace) -> Machine:
    architecture, separator, suffix = args.triple.partition("-")
    if args.arch:
        architecture = _TRIPLE_ARCHITECTURES.get(args.arch, args.arch)
    return Machine(architecture + separator + suffix, args.cpu, ",".join(filter(None, args.mattr)))


def join_mattr_values(arguments: Sequence[str]) -> list[str]:
    """Rewrite `--mattr -xnack` as `--mattr=-xnack`, because argparse would parse the value as an option."""
    joined: list[str] = []
    for argument in arguments:
        if joined and joined[-1] in ("--mattr", "-mattr"):
            joined[-1] += f"={argument}"
        else:
            joined.append(argument)
    return joined
