"""Private: HTTP and WebSocket."""
