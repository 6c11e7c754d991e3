@echo off
rem Starts secd on Windows. JAVA_HOME chooses the Java, and JAVA_OPTS adds options for it.
setlocal
set "SECD=%~dp0.."
if exist "%SECD%\pom.xml" set "SECD=%SECD%\target"
if not exist "%SECD%\secd.jar" (
  echo secd: error: there is no secd.jar; build it with mvn -Dquick -Dmaven.test.skip package 1>&2
  exit /b 1
)
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
"%JAVA%" -XX:+UseSerialGC -XX:MaxRAMPercentage=60 %JAVA_OPTS% -cp "%SECD%\secd.jar;%SECD%\lib\*" secd.cli.Main %*
exit /b %ERRORLEVEL%
