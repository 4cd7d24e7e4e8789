"""What stands around every route. `create_app` gives their order."""
