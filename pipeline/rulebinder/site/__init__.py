"""The reference site: pages, search data, and the MkDocs run."""
