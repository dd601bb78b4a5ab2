<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="text/x-maze">
    <comment>Maze</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.maze"/>
  </mime-type>
  <mime-type type="application/x-mazewright-lesson">
    <comment>Mazewright lesson</comment>
    <sub-class-of type="application/json"/>
    <icon name="text-x-maze"/>
    <glob pattern="*.lesson"/>
  </mime-type>
  <mime-type type="application/x-micromouse-maze">
    <comment>Micromouse maze</comment>
    <icon name="text-x-maze"/>
    <glob pattern="*.maz"/>
  </mime-type>
  <mime-type type="application/x-tiled-tmx">
    <comment>Tiled map</comment>
    <sub-class-of type="application/xml"/>
    <glob pattern="*.tmx"/>
  </mime-type>
  <mime-type type="application/x-tiled-tmj">
    <comment>Tiled JSON map</comment>
    <sub-class-of type="application/json"/>
    <glob pattern="*.tmj"/>
  </mime-type>
</mime-info>
