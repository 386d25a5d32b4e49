"""Who can reach the server: this computer, this network, or anywhere through a tunnel."""
