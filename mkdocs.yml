# The base configuration of every site. `rulebinder build` generates the pages, adds the site's name and menus, and
# runs MkDocs on the result; see docs/site.md.
site_name: Rulebinder
use_directory_urls: false # Pages end in .html, so that they work from disk.

theme:
  name: material
  custom_dir: site_templates/theme
  font: false # Web fonts would be an outside request.
  favicon: assets/icon.svg

extra_css: [assets/site.css]
plugins: []

# Each game has its own menu, which the theme draws. MkDocs's one tree would put every entry on every page.
nav: [index.md]
validation:
  nav:
    omitted_files: ignore
    not_found: ignore # `serve` builds only the pages that changed.

# Material's scripts are replaced by ours, and its styles are part of site.css.
# A game may be called `templates`, which MkDocs would otherwise skip.
exclude_docs: |
  /assets/javascripts/*.js
  /assets/javascripts/lunr/
  /assets/javascripts/workers/
  /assets/images/favicon.png
  /assets/stylesheets/
  *.map
  !/templates/
