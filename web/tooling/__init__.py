"""What build.py does. Nothing here reaches the browser."""
