<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-knotwork">
    <comment>Knotwork scene</comment>
    <comment xml:lang="es">escena de Knotwork</comment>
    <comment xml:lang="ja">Knotwork シーン</comment>
    <comment xml:lang="ko">Knotwork 장면</comment>
    <sub-class-of type="application/json"/>
    <glob pattern="*.knotwork"/>
  </mime-type>
</mime-info>
