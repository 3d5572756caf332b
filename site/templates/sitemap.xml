<?xml version="1.0" encoding="UTF-8"?>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9" xmlns:xhtml="http://www.w3.org/1999/xhtml">
  {% for page, updated, versions in entries %}
    <url>
      <loc>{{ urls.absolute(urls.page(page)) }}</loc>
      {% if updated %}
        <lastmod>{{ updated.isoformat() }}</lastmod>
      {% endif %}
      {% for code, version in versions.items() %}
        <xhtml:link rel="alternate" hreflang="{{ code }}" href="{{ urls.absolute(urls.page(version)) }}"/>
      {% endfor %}
      <xhtml:link rel="alternate" hreflang="x-default" href="{{ urls.absolute(urls.page(versions.values()|first)) }}"/>
    </url>
  {% endfor %}
</urlset>
