<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="props" tilewidth="72" tileheight="72" tilecount="11" columns="0" objectalignment="bottom">
 <tile id="0">
  <image width="48" height="48" source="tree.png"/>
 </tile>
 <tile id="1">
  <image width="30" height="28" source="sapling.png"/>
 </tile>
 <tile id="2">
  <image width="10" height="14" source="lantern-1.png"/>
  <animation>
   <frame tileid="2" duration="300"/>
   <frame tileid="3" duration="110"/>
   <frame tileid="2" duration="170"/>
   <frame tileid="3" duration="90"/>
  </animation>
 </tile>
 <tile id="3">
  <image width="10" height="14" source="lantern-2.png"/>
 </tile>
 <tile id="4">
  <image width="56" height="68" source="windmill-1.png"/>
  <animation>
   <frame tileid="4" duration="130"/>
   <frame tileid="5" duration="130"/>
   <frame tileid="6" duration="130"/>
   <frame tileid="7" duration="130"/>
   <frame tileid="8" duration="130"/>
   <frame tileid="9" duration="130"/>
  </animation>
 </tile>
 <tile id="5">
  <image width="56" height="68" source="windmill-2.png"/>
 </tile>
 <tile id="6">
  <image width="56" height="68" source="windmill-3.png"/>
 </tile>
 <tile id="7">
  <image width="56" height="68" source="windmill-4.png"/>
 </tile>
 <tile id="8">
  <image width="56" height="68" source="windmill-5.png"/>
 </tile>
 <tile id="9">
  <image width="56" height="68" source="windmill-6.png"/>
 </tile>
 <tile id="10">
  <image width="72" height="72" source="miller-icon.png"/>
 </tile>
</tileset>
