"""What the leaderboard is told of tasks, documents and transcripts."""
