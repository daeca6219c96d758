"""The message operand of `s_sendmsg`."""

from xref.asm.cursor import Cursor, is_name
from xref.asm.operands import RejectedError
from xref.targets.amdgpu.gpu import Gpu
from xref.targets.amdgpu.name_tables import NameTable, parse_name_or_number, select_names, select_prefixed_names

_MSG_GS = 2
_MSG_GS_DONE = 3
_MSG_SYSMSG = 15
_GS_OP_NOP = 0


# Older trees assign these three to different generations.
def _has_early_prim_dealloc(gpu: Gpu) -> bool:
    return gpu.generation == 9 or (gpu.generation == 10 and gpu.is_feature_defined("GFX11"))


def _has_ordered_ps_done(gpu: Gpu) -> bool:
    return gpu.generation in (9, 10) or (gpu.generation >= 11 and not gpu.has_cpp_name("isNotGFX9Plus"))


def _has_host_trap_ack(gpu: Gpu) -> bool:
    return gpu.generation < 9 or not gpu.has_cpp_name("isNotGFX9Plus")


_MESSAGE_IDS: NameTable = {
    "6-": {"INTERRUPT": 1, "SYSMSG": _MSG_SYSMSG},
    "6-10": {"GS": _MSG_GS, "GS_DONE": _MSG_GS_DONE},
    "8-10": {"SAVEWAVE": 4},
    "9-": {"GS_ALLOC_REQ": 9},
    _has_ordered_ps_done: {"ORDERED_PS_DONE": 7},
    _has_early_prim_dealloc: {"EARLY_PRIM_DEALLOC": 8},
    "9-10": {"GET_DOORBELL": 10},
    "9-11": {"STALL_WAVE_GEN": 5, "HALT_WAVES": 6},
    "10": {"GET_DDID": 11},
    "11-": {
        "HS_TESSFACTOR": 2,
        "DEALLOC_VGPRS": 3,
        "RTN_GET_DOORBELL": 128,
        "RTN_GET_DDID": 129,
        "RTN_GET_TMA": 130,
        "RTN_GET_REALTIME": 131,
        "RTN_SAVE_WAVE": 132,
        "RTN_GET_TBA": 133,
        "RTN_GET_TBA_TO_PC": 134,
    },
    "12-": {"RTN_GET_SE_AID_ID": 135},
    "GFX1250Insts": {"SAVEWAVE_HAS_TDM": 10, "RTN_GET_CLUSTER_BARRIER_STATE": 136},
}
_GS_OPERATIONS = {"GS_OP_NOP": _GS_OP_NOP, "GS_OP_CUT": 1, "GS_OP_EMIT": 2, "GS_OP_EMIT_CUT": 3}
_SYSMSG_OPERATIONS: NameTable = {
    "6-": {"SYSMSG_OP_ECC_ERR_INTERRUPT": 1, "SYSMSG_OP_REG_RD": 2, "SYSMSG_OP_TTRACE_PC": 4},
    _has_host_trap_ack: {"SYSMSG_OP_HOST_TRAP_ACK": 3},
}


def parse_sendmsg(cursor: Cursor, gpu: Gpu) -> int:
    """Parse `sendmsg(message[, operation[, stream]])` or a 16-bit number."""
    if not cursor.accept_call("sendmsg"):
        return cursor.number(0, 0xFFFF, "the sendmsg immediate")
    message_token = cursor.token
    message_ids = select_prefixed_names(_MESSAGE_IDS, gpu, ["MSG_"])
    message_id = parse_name_or_number(cursor, message_ids, 255 if gpu.generation >= 11 else 15, "a message")
    has_gs_id = message_id in (_MSG_GS, _MSG_GS_DONE)
    operations = _GS_OPERATIONS if has_gs_id else select_names(_SYSMSG_OPERATIONS, gpu)
    operation = stream = None
    if cursor.accept(","):
        operation = parse_name_or_number(cursor, operations, 7, "an operation")
        if cursor.accept(","):
            stream = cursor.number(0, 3, "the stream")
    cursor.expect(")")
    # As in llvm-mc, the combination is validated only if the message is symbolic.
    if is_name(message_token):
        is_gs_message = has_gs_id and gpu.generation < 11
        if not is_gs_message and message_id != _MSG_SYSMSG:
            if operation is not None:
                raise RejectedError(f"{message_token} does not take an operation")
        elif operation is None:
            raise RejectedError(f"{message_token} requires an operation")
        elif operation not in operations.values() or (message_id, operation) == (_MSG_GS, _GS_OP_NOP):
            raise RejectedError(f"{operation} is not a valid operation of {message_token}")
        if stream is not None and not (is_gs_message and operation):
            raise RejectedError(f"operation {operation} of {message_token} does not take a stream")
    return message_id | (operation or 0) << 4 | (stream or 0) << 8


def format_sendmsg(value: int, _gpu: Gpu) -> str:
    return hex(value)
