<?xml version="1.0" encoding="UTF-8"?>
<!-- How Maven builds and tests the front ends. It calls this file, and puts target/web into the jar. -->
<project name="web">
  <dirname property="web" file="${ant.file.web}"/>
  <property name="built" location="${web}/../../../target/web"/>
  <condition property="npm" value="npm.cmd" else="npm">
    <os family="windows"/>
  </condition>

  <macrodef name="npm">
    <attribute name="line"/>
    <sequential>
      <exec executable="${npm}" dir="${web}" failonerror="true">
        <arg line="@{line}"/>
      </exec>
    </sequential>
  </macrodef>

  <target name="find-node">
    <exec executable="node" outputproperty="node.version" failifexecutionfails="false">
      <arg value="--version"/>
    </exec>
    <fail message="Building Baton needs Node.js 20 or newer, with npm. Install it from https://nodejs.org, and check that 'node --version' finds it.">
      <condition>
        <not>
          <matches string="${node.version}" pattern="^v([2-9]\d|\d{3})\."/>
        </not>
      </condition>
    </fail>
    <uptodate property="installed" srcfile="${web}/package-lock.json" targetfile="${web}/node_modules/.package-lock.json"/>
    <!-- Folders count too, since a deleted file changes only its folder. -->
    <uptodate property="unchanged" targetfile="${built}.stamp">
      <srcresources>
        <fileset dir="${web}" excludes="**/node_modules/**,*/dist/**"/>
        <dirset dir="${web}" includes="*/src/**,*/public/**"/>
      </srcresources>
    </uptodate>
  </target>

  <target name="install" depends="find-node" unless="installed">
    <echo level="info" message="Installing the front ends' packages"/>
    <npm line="ci --include=dev"/>
  </target>

  <target name="build" depends="install" unless="unchanged">
    <npm line="run --silent build"/>
    <touch file="${built}.stamp"/>
  </target>

  <target name="check" if="${baton.strict}">
    <npm line="run --silent lint"/>
    <npm line="run --silent typecheck"/>
  </target>

  <target name="choose-tests">
    <condition property="skipped">
      <or>
        <istrue value="${skipTests}"/>
        <istrue value="${maven.test.skip}"/>
        <isset property="test"/>
        <isset property="it.test"/>
      </or>
    </condition>
  </target>

  <target name="test" depends="check,choose-tests" unless="skipped">
    <npm line="test --silent"/>
  </target>
</project>
