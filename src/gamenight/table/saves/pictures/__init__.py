"""Pictures as they are saved: what names them, the space that they take, and exports."""
