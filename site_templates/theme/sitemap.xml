{#- Left empty, so that MkDocs skips it: a sitemap holds the date, and two builds would differ. -#}
