<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.mazewright.Mazewright</id>
  <name>Mazewright</name>
  <summary>Play mazes, design your own, and teach how they work</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Mazewright is a maze game with an editor that validates a map as you paint it. Every refused move and
      every rejected map comes with its reason.
    </p>
    <ul>
      <li>A campaign of 98 levels with keys, ice, crates and a chaser, a daily puzzle, and races against a rival</li>
      <li>A live proof that a level can be won, and mazes grown from a shape or a word</li>
      <li>Books, worksheets, a maze for each student, and playable web pages</li>
      <li>Opens course files, matrices, programs, Tiled maps, micromouse files and pictures of mazes</li>
      <li>Lessons, searches side by side, rules that can be changed, and marking for the classroom</li>
      <li>Agents that learn a maze as you watch, and a Python editor to program the fox yourself</li>
    </ul>
  </description>
  <launchable type="desktop-id">org.mazewright.Mazewright.desktop</launchable>
  <provides>
    <binary>mazewright</binary>
    <mediatype>text/x-maze</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.2.0" date="2026-12-29"/>
    <release version="0.1.0" date="2026-12-25"/>
  </releases>
</component>
