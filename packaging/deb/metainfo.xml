<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>$app_id</id>
  <name>Toros y vacas</name>
  <summary>Find the secret code in ten guesses</summary>
  <summary xml:lang="es">Descubre el código secreto en diez intentos</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>Bulls and Cows, with a daily puzzle, free practice and duels against a bot. After a round, the review shows what each guess cost against perfect play. It needs no account and no network.</p>
    <p xml:lang="es">Toros y vacas, con una ronda diaria, práctica libre y duelos contra un bot. Al terminar, el análisis muestra cuánto costó cada jugada frente al juego perfecto. No necesita cuenta ni conexión.</p>
  </description>
  <launchable type="desktop-id">toros-y-vacas.desktop</launchable>
  <provides>
    <binary>toros</binary>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="$version" date="$date"/>
  </releases>
</component>
