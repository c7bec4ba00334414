"""What `warpbook verify` demands of a course."""
