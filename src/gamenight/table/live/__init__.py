"""The tables that this process has open: their screens, their timers and their workers."""
