"""The SSH and web servers for a club or a hosted table, which share limits and invitations."""
