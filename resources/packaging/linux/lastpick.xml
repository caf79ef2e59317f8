<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-lastpick">
    <comment>Last Pick file</comment>
    <comment xml:lang="de">Last-Pick-Datei</comment>
    <comment xml:lang="es">Archivo de Last Pick</comment>
    <comment xml:lang="fr">Fichier Last Pick</comment>
    <comment xml:lang="zh_CN">Last Pick 文件</comment>
    <sub-class-of type="application/json"/>
    <icon name="lastpick"/>
    <glob pattern="*.lastpick"/>
  </mime-type>
</mime-info>
