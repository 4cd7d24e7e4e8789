"""The routes of the pages. Each hands a reply of the domain to a template."""
