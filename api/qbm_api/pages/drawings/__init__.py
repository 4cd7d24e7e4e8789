"""Where things stand in the pictures. The templates turn that into SVG."""
