<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.shoal.Shoal</id>
  <name>Shoal</name>
  <summary>Put chess engines to work, and watch them think</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-or-later</project_license>
  <description>
    <p>
      Shoal runs tournaments between chess engines, and shows them live or recorded on up to 256 boards that you can
      pause and rewind. It also finds the mistakes in your own games, and donates spare cores to pychess.org.
    </p>
  </description>
  <launchable type="desktop-id">shoal.desktop</launchable>
  <provides>
    <binary>shoal</binary>
    <mediatype>application/vnd.chess-pgn</mediatype>
    <mediatype>application/x-shoal-recording</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
