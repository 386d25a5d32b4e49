"""The GM's last word: any value can be corrected, and the log says so."""
