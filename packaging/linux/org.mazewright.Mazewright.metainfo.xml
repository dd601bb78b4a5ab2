<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.mazewright.Mazewright</id>
  <name>Mazewright</name>
  <summary>Play mazes, design your own, and teach how they work</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Mazewright is a maze game with an editor that proves your level can be won as you paint it. When it refuses
      a move or rejects a map, it tells you why.
    </p>
    <ul>
      <li>Play 98 levels with keys, ice, crates and a chaser, solve a daily puzzle, or race a rival</li>
      <li>Design your own levels, or grow a maze from a shape or a word</li>
      <li>Print puzzle books and worksheets, or share your levels as a web page that plays on a phone</li>
      <li>Open mazes from course files, matrices, programs, Tiled maps, micromouse files and pictures</li>
      <li>Take sixteen lessons, invent new ways to move, compare searches, and watch a computer learn a maze</li>
      <li>Program the fox in Python, and mark the work of a whole class in one table</li>
    </ul>
  </description>
  <launchable type="desktop-id">org.mazewright.Mazewright.desktop</launchable>
  <provides>
    <binary>mazewright</binary>
    <mediatype>text/x-maze</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.2.0" date="2026-12-31"/>
    <release version="0.1.0" date="2026-12-25"/>
  </releases>
</component>
