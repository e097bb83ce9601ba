"""What takes the kernel's place in the browser. Of other packages, it may import only traitlets."""
