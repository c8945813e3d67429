"""The SSH server and its sessions."""
