<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.knotwork.Knotwork</id>
  <name>Knotwork</name>
  <summary>Hang elastic nets and see 3D models in true stereo</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT AND GPL-3.0-only</project_license>
  <description>
    <p>
      Grab, pin and hang elastic nets beside textured 3D models, and see them on a stereo display or through
      anaglyph glasses. Knotwork also draws glowing random walks on a sphere.
    </p>
  </description>
  <launchable type="desktop-id">org.knotwork.Knotwork.desktop</launchable>
  <provides>
    <binary>knotwork</binary>
    <mediatype>application/x-knotwork</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.4.0" date="2027-01-02"/>
    <release version="0.3.0" date="2027-01-02"/>
    <release version="0.2.0" date="2027-01-02"/>
    <release version="0.1.0" date="2027-01-02"/>
  </releases>
</component>
