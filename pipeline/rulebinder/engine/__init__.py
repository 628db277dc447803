"""Procedures and effects at work. site_templates/js/engine/ runs the same compiled data in the page."""
