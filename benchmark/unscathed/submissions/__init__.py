"""What is done with runs once they are made, and the ways in for other people's pipelines."""
