"""The table's word over the software's."""
