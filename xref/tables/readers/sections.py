"""Extracts a section of a generated file by the text around it."""

from typing import NamedTuple


class Section(NamedTuple):
    start_marker: str
    end_marker: str

    def extract_body(self, text: str) -> str:
        """Return `text` from the first `start_marker` to the next `end_marker`, or "" if either is missing."""
        marker_offset = text.find(self.start_marker)
        if marker_offset < 0:
            return ""
        start = marker_offset + len(self.start_marker)
        end = text.find(self.end_marker, start)
        return text[start:end] if end >= 0 else ""

    @property
    def name(self) -> str:
        return self.start_marker.strip(" \n([]")
