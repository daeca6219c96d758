"""The AMDGPU plug-in, for gfx6 and later. The snapshot's records and C++ decide what differs between releases."""

from xref.targets.amdgpu.dialect import Amdgpu

__all__ = ["Amdgpu"]
