<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="sheet" tilewidth="8" tileheight="8" tilecount="8" columns="4">
 <image source="sheet.png" width="32" height="16"/>
 <tile id="1" type="breakable"/>
 <tile id="2">
  <animation>
   <frame tileid="2" duration="100"/>
   <frame tileid="3" duration="200"/>
  </animation>
 </tile>
 <tile id="4" type="turret"/>
</tileset>
