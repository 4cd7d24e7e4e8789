"""The release gates, and what they are judged on."""
