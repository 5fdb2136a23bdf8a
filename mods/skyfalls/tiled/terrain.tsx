<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="terrain" tilewidth="8" tileheight="8" tilecount="2" columns="2">
 <image source="terrain.png" width="16" height="8"/>
 <tile id="0" type="solid">
  <properties>
   <property name="edged" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1" type="breakable">
  <properties>
   <property name="edged" type="bool" value="true"/>
  </properties>
 </tile>
</tileset>
