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
set "GC=-XX:+UseSerialGC"
set | findstr /r /i "^[_A-Z]*JAVA_[_A-Z]*OPT[A-Z]*=.*-XX:+Use[A-Z0-9]*GC" >nul && set "GC="
"%JAVA%" "@%~dp0jvm.options" %GC% %JAVA_OPTS% -cp "%SECD%\secd.jar;%SECD%\lib\*;%SECD%\secd-page.jar" secd.cli.Main %*
exit /b %ERRORLEVEL%
