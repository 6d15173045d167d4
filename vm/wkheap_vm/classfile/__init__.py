"""Reading class files, jars and folders. Nothing here runs code or touches the heap."""
