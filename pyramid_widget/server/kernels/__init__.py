"""The kernels behind the app's pages: forked where that is safe, and otherwise started ahead."""
