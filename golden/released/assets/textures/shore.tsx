<?xml version="1.0" encoding="UTF-8"?>
<!-- seedkiln -->
<tileset version="1.10" name="shore" tilewidth="16" tileheight="16" spacing="2" margin="1" tilecount="96" columns="96">
 <image source="shore.png" width="1728" height="18"/>
 <tile id="0">
  <animation>
   <frame tileid="0" duration="167"/>
   <frame tileid="1" duration="166"/>
  </animation>
 </tile>
 <tile id="2">
  <animation>
   <frame tileid="2" duration="167"/>
   <frame tileid="3" duration="166"/>
  </animation>
 </tile>
 <tile id="4">
  <animation>
   <frame tileid="4" duration="167"/>
   <frame tileid="5" duration="166"/>
  </animation>
 </tile>
 <tile id="6">
  <animation>
   <frame tileid="6" duration="167"/>
   <frame tileid="7" duration="166"/>
  </animation>
 </tile>
 <tile id="8">
  <animation>
   <frame tileid="8" duration="167"/>
   <frame tileid="9" duration="166"/>
  </animation>
 </tile>
 <tile id="10">
  <animation>
   <frame tileid="10" duration="167"/>
   <frame tileid="11" duration="166"/>
  </animation>
 </tile>
 <tile id="12">
  <animation>
   <frame tileid="12" duration="167"/>
   <frame tileid="13" duration="166"/>
  </animation>
 </tile>
 <tile id="14">
  <animation>
   <frame tileid="14" duration="167"/>
   <frame tileid="15" duration="166"/>
  </animation>
 </tile>
 <tile id="16">
  <animation>
   <frame tileid="16" duration="167"/>
   <frame tileid="17" duration="166"/>
  </animation>
 </tile>
 <tile id="18">
  <animation>
   <frame tileid="18" duration="167"/>
   <frame tileid="19" duration="166"/>
  </animation>
 </tile>
 <tile id="20">
  <animation>
   <frame tileid="20" duration="167"/>
   <frame tileid="21" duration="166"/>
  </animation>
 </tile>
 <tile id="22">
  <animation>
   <frame tileid="22" duration="167"/>
   <frame tileid="23" duration="166"/>
  </animation>
 </tile>
 <tile id="24">
  <animation>
   <frame tileid="24" duration="167"/>
   <frame tileid="25" duration="166"/>
  </animation>
 </tile>
 <tile id="26">
  <animation>
   <frame tileid="26" duration="167"/>
   <frame tileid="27" duration="166"/>
  </animation>
 </tile>
 <tile id="28">
  <animation>
   <frame tileid="28" duration="167"/>
   <frame tileid="29" duration="166"/>
  </animation>
 </tile>
 <tile id="30">
  <animation>
   <frame tileid="30" duration="167"/>
   <frame tileid="31" duration="166"/>
  </animation>
 </tile>
 <tile id="32">
  <animation>
   <frame tileid="32" duration="167"/>
   <frame tileid="33" duration="166"/>
  </animation>
 </tile>
 <tile id="34">
  <animation>
   <frame tileid="34" duration="167"/>
   <frame tileid="35" duration="166"/>
  </animation>
 </tile>
 <tile id="36">
  <animation>
   <frame tileid="36" duration="167"/>
   <frame tileid="37" duration="166"/>
  </animation>
 </tile>
 <tile id="38">
  <animation>
   <frame tileid="38" duration="167"/>
   <frame tileid="39" duration="166"/>
  </animation>
 </tile>
 <tile id="40">
  <animation>
   <frame tileid="40" duration="167"/>
   <frame tileid="41" duration="166"/>
  </animation>
 </tile>
 <tile id="42">
  <animation>
   <frame tileid="42" duration="167"/>
   <frame tileid="43" duration="166"/>
  </animation>
 </tile>
 <tile id="44">
  <animation>
   <frame tileid="44" duration="167"/>
   <frame tileid="45" duration="166"/>
  </animation>
 </tile>
 <tile id="46">
  <animation>
   <frame tileid="46" duration="167"/>
   <frame tileid="47" duration="166"/>
  </animation>
 </tile>
 <tile id="48">
  <animation>
   <frame tileid="48" duration="167"/>
   <frame tileid="49" duration="166"/>
  </animation>
 </tile>
 <tile id="50">
  <animation>
   <frame tileid="50" duration="167"/>
   <frame tileid="51" duration="166"/>
  </animation>
 </tile>
 <tile id="52">
  <animation>
   <frame tileid="52" duration="167"/>
   <frame tileid="53" duration="166"/>
  </animation>
 </tile>
 <tile id="54">
  <animation>
   <frame tileid="54" duration="167"/>
   <frame tileid="55" duration="166"/>
  </animation>
 </tile>
 <tile id="56">
  <animation>
   <frame tileid="56" duration="167"/>
   <frame tileid="57" duration="166"/>
  </animation>
 </tile>
 <tile id="58">
  <animation>
   <frame tileid="58" duration="167"/>
   <frame tileid="59" duration="166"/>
  </animation>
 </tile>
 <tile id="60">
  <animation>
   <frame tileid="60" duration="167"/>
   <frame tileid="61" duration="166"/>
  </animation>
 </tile>
 <tile id="62">
  <animation>
   <frame tileid="62" duration="167"/>
   <frame tileid="63" duration="166"/>
  </animation>
 </tile>
 <tile id="64">
  <animation>
   <frame tileid="64" duration="167"/>
   <frame tileid="65" duration="166"/>
  </animation>
 </tile>
 <tile id="66">
  <animation>
   <frame tileid="66" duration="167"/>
   <frame tileid="67" duration="166"/>
  </animation>
 </tile>
 <tile id="68">
  <animation>
   <frame tileid="68" duration="167"/>
   <frame tileid="69" duration="166"/>
  </animation>
 </tile>
 <tile id="70">
  <animation>
   <frame tileid="70" duration="167"/>
   <frame tileid="71" duration="166"/>
  </animation>
 </tile>
 <tile id="72">
  <animation>
   <frame tileid="72" duration="167"/>
   <frame tileid="73" duration="166"/>
  </animation>
 </tile>
 <tile id="74">
  <animation>
   <frame tileid="74" duration="167"/>
   <frame tileid="75" duration="166"/>
  </animation>
 </tile>
 <tile id="76">
  <animation>
   <frame tileid="76" duration="167"/>
   <frame tileid="77" duration="166"/>
  </animation>
 </tile>
 <tile id="78">
  <animation>
   <frame tileid="78" duration="167"/>
   <frame tileid="79" duration="166"/>
  </animation>
 </tile>
 <tile id="80">
  <animation>
   <frame tileid="80" duration="167"/>
   <frame tileid="81" duration="166"/>
  </animation>
 </tile>
 <tile id="82">
  <animation>
   <frame tileid="82" duration="167"/>
   <frame tileid="83" duration="166"/>
  </animation>
 </tile>
 <tile id="84">
  <animation>
   <frame tileid="84" duration="167"/>
   <frame tileid="85" duration="166"/>
  </animation>
 </tile>
 <tile id="86">
  <animation>
   <frame tileid="86" duration="167"/>
   <frame tileid="87" duration="166"/>
  </animation>
 </tile>
 <tile id="88">
  <animation>
   <frame tileid="88" duration="167"/>
   <frame tileid="89" duration="166"/>
  </animation>
 </tile>
 <tile id="90">
  <animation>
   <frame tileid="90" duration="167"/>
   <frame tileid="91" duration="166"/>
  </animation>
 </tile>
 <tile id="92">
  <animation>
   <frame tileid="92" duration="167"/>
   <frame tileid="93" duration="166"/>
  </animation>
 </tile>
 <tile id="94">
  <animation>
   <frame tileid="94" duration="167"/>
   <frame tileid="95" duration="166"/>
  </animation>
 </tile>
 <wangsets>
  <wangset name="shore" type="mixed" tile="-1">
   <wangcolor name="water" color="#ff7700" tile="92" probability="1"/>
   <wangcolor name="sand" color="#0077ff" tile="94" probability="1"/>
   <wangtile tileid="2" wangid="1,2,2,2,2,2,2,2"/>
   <wangtile tileid="4" wangid="2,2,1,2,2,2,2,2"/>
   <wangtile tileid="6" wangid="1,2,1,2,2,2,2,2"/>
   <wangtile tileid="8" wangid="1,1,1,2,2,2,2,2"/>
   <wangtile tileid="10" wangid="2,2,2,2,1,2,2,2"/>
   <wangtile tileid="12" wangid="1,2,2,2,1,2,2,2"/>
   <wangtile tileid="14" wangid="2,2,1,2,1,2,2,2"/>
   <wangtile tileid="16" wangid="1,2,1,2,1,2,2,2"/>
   <wangtile tileid="18" wangid="1,1,1,2,1,2,2,2"/>
   <wangtile tileid="20" wangid="2,2,1,1,1,2,2,2"/>
   <wangtile tileid="22" wangid="1,2,1,1,1,2,2,2"/>
   <wangtile tileid="24" wangid="1,1,1,1,1,2,2,2"/>
   <wangtile tileid="26" wangid="2,2,2,2,2,2,1,2"/>
   <wangtile tileid="28" wangid="1,2,2,2,2,2,1,2"/>
   <wangtile tileid="30" wangid="2,2,1,2,2,2,1,2"/>
   <wangtile tileid="32" wangid="1,2,1,2,2,2,1,2"/>
   <wangtile tileid="34" wangid="1,1,1,2,2,2,1,2"/>
   <wangtile tileid="36" wangid="2,2,2,2,1,2,1,2"/>
   <wangtile tileid="38" wangid="1,2,2,2,1,2,1,2"/>
   <wangtile tileid="40" wangid="2,2,1,2,1,2,1,2"/>
   <wangtile tileid="42" wangid="1,2,1,2,1,2,1,2"/>
   <wangtile tileid="44" wangid="1,1,1,2,1,2,1,2"/>
   <wangtile tileid="46" wangid="2,2,1,1,1,2,1,2"/>
   <wangtile tileid="48" wangid="1,2,1,1,1,2,1,2"/>
   <wangtile tileid="50" wangid="1,1,1,1,1,2,1,2"/>
   <wangtile tileid="52" wangid="2,2,2,2,1,1,1,2"/>
   <wangtile tileid="54" wangid="1,2,2,2,1,1,1,2"/>
   <wangtile tileid="56" wangid="2,2,1,2,1,1,1,2"/>
   <wangtile tileid="58" wangid="1,2,1,2,1,1,1,2"/>
   <wangtile tileid="60" wangid="1,1,1,2,1,1,1,2"/>
   <wangtile tileid="62" wangid="2,2,1,1,1,1,1,2"/>
   <wangtile tileid="64" wangid="1,2,1,1,1,1,1,2"/>
   <wangtile tileid="66" wangid="1,1,1,1,1,1,1,2"/>
   <wangtile tileid="68" wangid="1,2,2,2,2,2,1,1"/>
   <wangtile tileid="70" wangid="1,2,1,2,2,2,1,1"/>
   <wangtile tileid="72" wangid="1,1,1,2,2,2,1,1"/>
   <wangtile tileid="74" wangid="1,2,2,2,1,2,1,1"/>
   <wangtile tileid="76" wangid="1,2,1,2,1,2,1,1"/>
   <wangtile tileid="78" wangid="1,1,1,2,1,2,1,1"/>
   <wangtile tileid="80" wangid="1,2,1,1,1,2,1,1"/>
   <wangtile tileid="82" wangid="1,1,1,1,1,2,1,1"/>
   <wangtile tileid="84" wangid="1,2,2,2,1,1,1,1"/>
   <wangtile tileid="86" wangid="1,2,1,2,1,1,1,1"/>
   <wangtile tileid="88" wangid="1,1,1,2,1,1,1,1"/>
   <wangtile tileid="90" wangid="1,2,1,1,1,1,1,1"/>
   <wangtile tileid="92" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="94" wangid="2,2,2,2,2,2,2,2"/>
  </wangset>
 </wangsets>
</tileset>
