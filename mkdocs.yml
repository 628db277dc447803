# The base configuration of every site. `rulebinder build` adds the site's name and menus, and renders each page in
# this theme; see docs/site.md.
site_name: Rulebinder
docs_dir: site_templates/pages
use_directory_urls: false # Pages end in .html, so that they work from disk.

theme:
  name: material
  custom_dir: site_templates/theme
  font: false # Web fonts would be an outside request.
  favicon: assets/icon.svg

extra_css: [assets/site.css]
plugins: []
