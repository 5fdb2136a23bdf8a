<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="actors" tilewidth="32" tileheight="32" tilecount="23" columns="0" objectalignment="center">
 <tile id="0" type="start">
  <image width="16" height="16" source="start.png"/>
 </tile>
 <tile id="1" type="checkpoint">
  <image width="12" height="24" source="checkpoint.png"/>
 </tile>
 <tile id="2" type="cue">
  <image width="16" height="16" source="cue.png"/>
 </tile>
 <tile id="3" type="wave">
  <image width="16" height="16" source="wave.png"/>
 </tile>
 <tile id="4" type="turret">
  <image width="16" height="16" source="turret.png"/>
 </tile>
 <tile id="5" type="alien">
  <image width="16" height="16" source="alien.png"/>
 </tile>
 <tile id="6" type="weaver">
  <image width="16" height="16" source="weaver.png"/>
 </tile>
 <tile id="7" type="dart">
  <image width="16" height="10" source="dart.png"/>
 </tile>
 <tile id="8" type="mine">
  <image width="16" height="16" source="mine.png"/>
 </tile>
 <tile id="9" type="saucer">
  <image width="26" height="14" source="saucer.png"/>
 </tile>
 <tile id="10" type="power">
  <image width="14" height="14" source="power.png"/>
 </tile>
 <tile id="11" type="repair">
  <image width="14" height="14" source="repair.png"/>
 </tile>
 <tile id="12" type="bomb">
  <image width="14" height="14" source="bomb.png"/>
 </tile>
 <tile id="13" type="life">
  <image width="14" height="14" source="life.png"/>
 </tile>
 <tile id="14" type="shield">
  <image width="14" height="14" source="shield.png"/>
 </tile>
 <tile id="15" type="star">
  <image width="14" height="14" source="star.png"/>
 </tile>
 <tile id="16" type="get-spread">
  <image width="14" height="14" source="get-spread.png"/>
 </tile>
 <tile id="17" type="sleeping-bat">
  <image width="24" height="24" source="sleeping-bat.png"/>
 </tile>
 <tile id="18" type="jelly">
  <image width="28" height="38" source="jelly.png"/>
 </tile>
 <tile id="19" type="manta">
  <image width="40" height="40" source="manta.png"/>
 </tile>
 <tile id="20" type="crawler">
  <image width="24" height="16" source="crawler.png"/>
 </tile>
 <tile id="21" type="railgun">
  <image width="24" height="24" source="railgun.png"/>
 </tile>
 <tile id="22" type="sawmill">
  <image width="24" height="68" source="sawmill.png"/>
 </tile>
</tileset>
