<?xml version="1.0" encoding="UTF-8"?>
<objecttypes>
 <objecttype name="enemy" color="#879dbe">
  <property name="like" type="string" default=""/>
  <property name="sprite" type="string" default="none"/>
  <property name="frames" type="int" default="0"/>
  <property name="frame_rate" type="float" default="8"/>
  <property name="tint" type="color" default=""/>
  <property name="glow" type="color" default=""/>
  <property name="scale" type="float" default="1"/>
  <property name="hitbox" type="string" default="mask"/>
  <property name="move" type="string" propertytype="enemy move" default="straight"/>
  <property name="path" type="object" default="0"/>
  <property name="speed" type="float" default="60"/>
  <property name="heading" type="float" default="180"/>
  <property name="turn_rate" type="float" default="60"/>
  <property name="sway" type="float" default="0"/>
  <property name="sway_seconds" type="float" default="2"/>
  <property name="hover_x" type="float" default="390"/>
  <property name="stay" type="float" default="0"/>
  <property name="sends" type="string" default="none"/>
  <property name="after" type="string" default="none"/>
  <property name="until" type="string" default="none"/>
  <property name="health" type="int" default="1"/>
  <property name="score" type="int" default="100"/>
  <property name="weapon" type="string" default="none"/>
  <property name="muzzle" type="string" default="0 0"/>
  <property name="barrel" type="string" default="none"/>
  <property name="mounted" type="bool" default="false"/>
  <property name="drops" type="string" default="none"/>
  <property name="drop_chance" type="float" default="100"/>
  <property name="boss" type="bool" default="false"/>
  <property name="parts" type="string" default="none"/>
  <property name="shielded" type="bool" default="false"/>
  <property name="becomes" type="string" default="none"/>
  <property name="becomes_at" type="float" default="50"/>
  <property name="hit_sound" type="string" default="hit"/>
  <property name="death_sound" type="string" default="explosion"/>
  <property name="arrival_sound" type="string" default="none"/>
  <property name="title" type="string" default=""/>
  <property name="armoured" type="bool" default="false"/>
  <property name="rotates" type="bool" default="false"/>
  <property name="last_shot" type="string" default="none"/>
  <property name="orbit" type="float" default="0"/>
  <property name="follows" type="float" default="0"/>
  <property name="solid" type="bool" default="false"/>
  <property name="prop" type="string" propertytype="enemy prop" default="no"/>
  <property name="touch_damage" type="int" default="1"/>
  <property name="brick" type="bool" default="false"/>
  <property name="ball_sends" type="string" default="none"/>
  <property name="arrival_sends" type="string" default="none"/>
  <property name="gun_damage" type="float" default="100"/>
  <property name="paddle" type="string" default="none"/>
  <property name="paddle_at" type="string" default="-24 0"/>
  <property name="paddle_reach" type="float" default="40"/>
  <property name="skill" type="float" default="50"/>
  <property name="ball" type="string" default="none"/>
  <property name="then" type="string" default="none"/>
  <property name="then_after" type="string" default="2"/>
 </objecttype>
 <objecttype name="pickup" color="#879dbe">
  <property name="like" type="string" default=""/>
  <property name="sprite" type="string" default="none"/>
  <property name="frames" type="int" default="0"/>
  <property name="frame_rate" type="float" default="8"/>
  <property name="tint" type="color" default=""/>
  <property name="glow" type="color" default=""/>
  <property name="scale" type="float" default="1"/>
  <property name="hitbox" type="string" default="mask"/>
  <property name="move" type="string" propertytype="pickup move" default="straight"/>
  <property name="path" type="object" default="0"/>
  <property name="speed" type="float" default="60"/>
  <property name="heading" type="float" default="180"/>
  <property name="turn_rate" type="float" default="60"/>
  <property name="sway" type="float" default="0"/>
  <property name="sway_seconds" type="float" default="2"/>
  <property name="hover_x" type="float" default="390"/>
  <property name="stay" type="float" default="0"/>
  <property name="sends" type="string" default="none"/>
  <property name="after" type="string" default="none"/>
  <property name="until" type="string" default="none"/>
  <property name="gives" type="string" propertytype="pickup gives" default="power"/>
  <property name="parts" type="string" default="none"/>
  <property name="paddle" type="string" default="none"/>
  <property name="ball" type="string" default="none"/>
  <property name="weapon" type="string" default="none"/>
  <property name="score" type="int" default="200"/>
  <property name="sound" type="string" default="pickup"/>
  <property name="title" type="string" default=""/>
  <property name="then" type="string" default="none"/>
  <property name="then_after" type="string" default="2"/>
 </objecttype>
 <objecttype name="shot" color="#879dbe">
  <property name="like" type="string" default=""/>
  <property name="sprite" type="string" default="none"/>
  <property name="frames" type="int" default="0"/>
  <property name="frame_rate" type="float" default="8"/>
  <property name="tint" type="color" default=""/>
  <property name="glow" type="color" default=""/>
  <property name="scale" type="float" default="1"/>
  <property name="hitbox" type="string" default="mask"/>
  <property name="damage" type="int" default="1"/>
  <property name="gravity" type="float" default="0"/>
  <property name="dig" type="float" default="5"/>
  <property name="rotates" type="bool" default="false"/>
  <property name="trail" type="color" default=""/>
  <property name="pierce" type="int" default="0"/>
  <property name="homing" type="float" default="0"/>
  <property name="homing_seconds" type="float" default="2"/>
  <property name="rolls" type="bool" default="false"/>
  <property name="blast" type="float" default="0"/>
  <property name="stun" type="float" default="1"/>
  <property name="ball" type="string" default="none"/>
  <property name="turn" type="float" default="0"/>
  <property name="to_speed" type="float" default="-1"/>
  <property name="acceleration" type="float" default="0"/>
  <property name="aims" type="bool" default="false"/>
  <property name="splits" type="string" default="none"/>
  <property name="then" type="string" default="none"/>
  <property name="then_after" type="string" default="2"/>
  <property name="until" type="string" default="none"/>
 </objecttype>
 <objecttype name="weapon" color="#879dbe">
  <property name="like" type="string" default=""/>
  <property name="shot" type="string" default="none"/>
  <property name="pattern" type="string" propertytype="weapon pattern" default="straight"/>
  <property name="speed" type="float" default="100"/>
  <property name="reload" type="float" default="1"/>
  <property name="count" type="int" default="0"/>
  <property name="gap" type="float" default="6"/>
  <property name="angle" type="float" default="30"/>
  <property name="spin" type="float" default="17"/>
  <property name="heading" type="float" default="0"/>
  <property name="burst" type="int" default="0"/>
  <property name="burst_seconds" type="float" default="0.12"/>
  <property name="sound" type="string" default="enemy-shot"/>
  <property name="upgrade" type="string" default="none"/>
  <property name="title" type="string" default=""/>
  <property name="also" type="string" default="none"/>
  <property name="also_every" type="int" default="1"/>
  <property name="launches" type="string" default="none"/>
  <property name="warning" type="float" default="0"/>
  <property name="warning_sound" type="string" default="charge"/>
  <property name="easy" type="string" default="none"/>
  <property name="hard" type="string" default="none"/>
 </objecttype>
 <objecttype name="ship" color="#879dbe">
  <property name="like" type="string" default=""/>
  <property name="sprite" type="string" default="none"/>
  <property name="frames" type="int" default="0"/>
  <property name="frame_rate" type="float" default="8"/>
  <property name="tint" type="color" default=""/>
  <property name="glow" type="color" default=""/>
  <property name="scale" type="float" default="1"/>
  <property name="hitbox" type="string" default="mask"/>
  <property name="speed" type="float" default="150"/>
  <property name="slow_speed" type="float" default="70"/>
  <property name="weapon" type="string" default="none"/>
  <property name="hull" type="int" default="3"/>
  <property name="lives" type="int" default="3"/>
  <property name="bombs" type="int" default="2"/>
  <property name="bomb_damage" type="int" default="12"/>
  <property name="safe_seconds" type="float" default="1.5"/>
  <property name="shield" type="int" default="2"/>
  <property name="graze" type="float" default="0"/>
  <property name="graze_score" type="int" default="20"/>
  <property name="close_range" type="float" default="0"/>
  <property name="top_multiplier" type="int" default="1"/>
  <property name="guard" type="string" default="none"/>
  <property name="parts" type="string" default="none"/>
  <property name="drones" type="string" default="none"/>
  <property name="title" type="string" default=""/>
  <property name="about" type="string" default=""/>
 </objecttype>
 <objecttype name="paddle" color="#879dbe">
  <property name="like" type="string" default=""/>
  <property name="sprite" type="string" default="none"/>
  <property name="frames" type="int" default="0"/>
  <property name="frame_rate" type="float" default="8"/>
  <property name="tint" type="color" default=""/>
  <property name="glow" type="color" default=""/>
  <property name="scale" type="float" default="1"/>
  <property name="hitbox" type="string" default="mask"/>
  <property name="speed" type="float" default="220"/>
  <property name="grip" type="float" default="30"/>
  <property name="title" type="string" default=""/>
  <property name="weapon" type="string" default="none"/>
  <property name="scoops" type="bool" default="false"/>
 </objecttype>
 <objecttype name="ball" color="#879dbe">
  <property name="like" type="string" default=""/>
  <property name="sprite" type="string" default="none"/>
  <property name="frames" type="int" default="0"/>
  <property name="frame_rate" type="float" default="8"/>
  <property name="tint" type="color" default=""/>
  <property name="glow" type="color" default=""/>
  <property name="scale" type="float" default="1"/>
  <property name="hitbox" type="string" default="mask"/>
  <property name="speed" type="float" default="210"/>
  <property name="speed_up" type="float" default="22"/>
  <property name="top_speed" type="float" default="560"/>
  <property name="damage" type="float" default="8"/>
  <property name="damage_up" type="float" default="4"/>
  <property name="top_damage" type="float" default="40"/>
  <property name="headway" type="float" default="45"/>
  <property name="dig" type="float" default="0"/>
  <property name="stray" type="float" default="30"/>
  <property name="gravity" type="float" default="0"/>
  <property name="pierces" type="bool" default="false"/>
  <property name="preview" type="float" default="0"/>
 </objecttype>
 <objecttype name="bumper" color="#879dbe">
  <property name="like" type="string" default=""/>
  <property name="sprite" type="string" default="none"/>
  <property name="frames" type="int" default="0"/>
  <property name="frame_rate" type="float" default="8"/>
  <property name="tint" type="color" default=""/>
  <property name="glow" type="color" default=""/>
  <property name="scale" type="float" default="1"/>
  <property name="hitbox" type="string" default="mask"/>
  <property name="sends" type="string" default="none"/>
  <property name="after" type="string" default="none"/>
  <property name="until" type="string" default="none"/>
  <property name="kick" type="float" default="20"/>
  <property name="score" type="int" default="25"/>
  <property name="sound" type="string" default="hit"/>
  <property name="after_points" type="int" default="0"/>
 </objecttype>
 <objecttype name="path" color="#d0a8ff">
  <property name="like" type="string" default=""/>
  <property name="smooth" type="bool" default="true"/>
  <property name="loop" type="bool" default="false"/>
 </objecttype>
 <objecttype name="wave" color="#d0a8ff">
  <property name="like" type="string" default=""/>
  <property name="every" type="string" default="none"/>
  <property name="sends" type="string" default="none"/>
  <property name="after" type="string" default="none"/>
  <property name="until" type="string" default="none"/>
  <property name="actor" type="string" default="alien"/>
  <property name="count" type="int" default="5"/>
  <property name="formation" type="string" propertytype="wave formation" default="line"/>
  <property name="gap" type="float" default="22"/>
  <property name="interval" type="float" default="0.3"/>
  <property name="delay" type="float" default="0"/>
  <property name="path" type="object" default="0"/>
  <property name="speed" type="float" default="0"/>
  <property name="mirror" type="bool" default="false"/>
  <property name="reward" type="string" default="none"/>
  <property name="difficulty" type="string" propertytype="wave difficulty" default="easy"/>
 </objecttype>
 <objecttype name="cue" color="#ffd654">
  <property name="like" type="string" default=""/>
  <property name="every" type="string" default="none"/>
  <property name="sends" type="string" default="none"/>
  <property name="after" type="string" default="none"/>
  <property name="until" type="string" default="none"/>
  <property name="hint" type="string" default=""/>
  <property name="seconds" type="float" default="4"/>
  <property name="speaker" type="string" default="none"/>
  <property name="delay" type="float" default="0"/>
  <property name="scroll" type="float" default="-1"/>
  <property name="heading" type="float" default="0"/>
  <property name="open" type="string" default="none"/>
  <property name="close" type="string" default="none"/>
  <property name="blasts" type="int" default="0"/>
  <property name="shake" type="float" default="0"/>
  <property name="backdrop" type="string" default="none"/>
  <property name="outcome" type="string" propertytype="cue outcome" default="none"/>
  <property name="sound" type="string" default="none"/>
  <property name="music" type="string" default="none"/>
  <property name="after_points" type="int" default="0"/>
  <property name="balls" type="int" default="0"/>
  <property name="skill" type="float" default="0"/>
  <property name="rest" type="float" default="0"/>
  <property name="rebuild" type="bool" default="false"/>
 </objecttype>
 <objecttype name="field" color="#879dbe">
  <property name="like" type="string" default=""/>
  <property name="effect" type="string" propertytype="field effect" default="hurt"/>
  <property name="shut" type="bool" default="true"/>
  <property name="pull" type="string" default="0 0"/>
  <property name="colour" type="color" default="#fffa4690"/>
  <property name="picture" type="string" default="none"/>
  <property name="hurts" type="string" default="none"/>
  <property name="slows" type="string" default="none"/>
  <property name="recharges" type="string" default="none"/>
 </objecttype>
</objecttypes>
