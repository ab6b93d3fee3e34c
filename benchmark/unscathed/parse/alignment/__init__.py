"""Works out where each piece of a source's text is in an output. Every metric reads the result."""
