site_name: Rulebinder
