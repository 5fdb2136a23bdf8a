<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="tiles" tilewidth="8" tileheight="8" tilecount="32" columns="16">
 <image source="tiles.png" width="128" height="16"/>
 <tile id="0">
  <animation>
   <frame tileid="0" duration="60"/>
   <frame tileid="1" duration="60"/>
   <frame tileid="2" duration="60"/>
   <frame tileid="3" duration="60"/>
  </animation>
 </tile>
 <tile id="4">
  <animation>
   <frame tileid="4" duration="60"/>
   <frame tileid="5" duration="60"/>
   <frame tileid="6" duration="60"/>
   <frame tileid="7" duration="60"/>
  </animation>
 </tile>
 <tile id="8">
  <animation>
   <frame tileid="8" duration="60"/>
   <frame tileid="9" duration="60"/>
   <frame tileid="10" duration="60"/>
   <frame tileid="11" duration="60"/>
  </animation>
 </tile>
 <tile id="12">
  <animation>
   <frame tileid="12" duration="60"/>
   <frame tileid="13" duration="60"/>
   <frame tileid="14" duration="60"/>
   <frame tileid="15" duration="60"/>
  </animation>
 </tile>
 <tile id="16" type="solid"/>
 <tile id="17" type="solid"/>
 <tile id="18" type="solid"/>
 <tile id="19" type="solid"/>
 <tile id="20" type="solid">
  <animation>
   <frame tileid="20" duration="500"/>
   <frame tileid="21" duration="140"/>
   <frame tileid="22" duration="140"/>
   <frame tileid="23" duration="300"/>
   <frame tileid="22" duration="140"/>
   <frame tileid="21" duration="140"/>
  </animation>
 </tile>
 <tile id="24" type="breakable">
  <animation>
   <frame tileid="24" duration="1300"/>
   <frame tileid="25" duration="70"/>
   <frame tileid="26" duration="70"/>
   <frame tileid="27" duration="70"/>
  </animation>
 </tile>
 <tile id="28">
  <animation>
   <frame tileid="28" duration="600"/>
   <frame tileid="29" duration="600"/>
  </animation>
 </tile>
 <tile id="30">
  <animation>
   <frame tileid="30" duration="600"/>
   <frame tileid="31" duration="600"/>
  </animation>
 </tile>
</tileset>
