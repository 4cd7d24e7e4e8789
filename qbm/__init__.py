"""The Quranic Behavioral Matrix."""
