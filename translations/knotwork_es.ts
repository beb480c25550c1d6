<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es">
<context>
    <name>Text</name>
    <message>
        <source>Expected %1, but found %2.</source>
        <translation>Se esperaba %1, pero se encontró %2.</translation>
    </message>
    <message>
        <source>The option --%1 is required.</source>
        <translation>La opción --%1 es obligatoria.</translation>
    </message>
    <message>
        <source>Advance N frames of 1/60 s from the saved pose.</source>
        <translation>Avanza N fotogramas de 1/60 s desde la pose guardada.</translation>
    </message>
    <message>
        <source>Use at most N processor threads.</source>
        <translation>Usa como máximo N hilos del procesador.</translation>
    </message>
    <message>
        <source>Change a value, such as world.gravity=1.62 or net.shape.rows=50. Can be repeated.</source>
        <translation>Cambia un valor, como world.gravity=1.62 o net.shape.rows=50. Se puede repetir.</translation>
    </message>
    <message>
        <source>Print the report as JSON on standard output.</source>
        <translation>Escribe el informe como JSON en la salida estándar.</translation>
    </message>
    <message>
        <source>Add the arrays to the report.</source>
        <translation>Añade las listas de datos al informe.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Muestra esta ayuda.</translation>
    </message>
    <message>
        <source>Open the window on a scene or on models.</source>
        <translation>Abre la ventana con una escena o con modelos.</translation>
    </message>
    <message>
        <source>knotwork COMMAND --help lists a command&apos;s options, and knotwork --version the version.</source>
        <translation>knotwork COMMAND --help muestra las opciones de una orden, y knotwork --version, la versión.</translation>
    </message>
    <message>
        <source>Name one file: %1</source>
        <translation>Indica un solo archivo: %1</translation>
    </message>
    <message>
        <source>Could not write the file: %1</source>
        <translation>No se pudo escribir el archivo: %1</translation>
    </message>
    <message>
        <source>This is neither a file nor a command. Did you mean &quot;%1&quot;?</source>
        <translation>No es un archivo ni una orden. ¿Querías decir «%1»?</translation>
    </message>
    <message>
        <source>Triangles: %1</source>
        <translation>Triángulos: %1</translation>
    </message>
    <message>
        <source>Material: %1</source>
        <translation>Material: %1</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>falta</translation>
    </message>
    <message>
        <source>Knots: %1, threads: %2, pins: %3</source>
        <translation>Nudos: %1, hilos: %2, fijaciones: %3</translation>
    </message>
    <message>
        <source>Points: %1</source>
        <translation>Puntos: %1</translation>
    </message>
    <message>
        <source>Say what a scene or a model holds.</source>
        <translation>Describe lo que contiene una escena o un modelo.</translation>
    </message>
    <message>
        <source>There is no display for the window. knotwork --help lists the commands that need none.</source>
        <translation>No hay pantalla para la ventana. knotwork --help muestra las órdenes que no la necesitan.</translation>
    </message>
    <message>
        <source>The name of the output must end in %1.</source>
        <translation>El nombre de la salida debe terminar en %1.</translation>
    </message>
    <message>
        <source>The picture&apos;s size in pixels. The default is 1280x960.</source>
        <translation>El tamaño de la imagen en píxeles. Por omisión, 1280x960.</translation>
    </message>
    <message>
        <source>The stereo output: %1.</source>
        <translation>La salida estéreo: %1.</translation>
    </message>
    <message>
        <source>Exchange the left and the right eye.</source>
        <translation>Intercambia el ojo izquierdo y el derecho.</translation>
    </message>
    <message>
        <source>%1: the lowest knot is at %2 m.</source>
        <translation>%1: el nudo más bajo está a %2 m.</translation>
    </message>
    <message>
        <source>Advance a scene, and report or save it.</source>
        <translation>Hace avanzar una escena e informa de ella o la guarda.</translation>
    </message>
    <message>
        <source>Write the result; the extension picks the format. Can be repeated.</source>
        <translation>Escribe el resultado; la extensión elige el formato. Se puede repetir.</translation>
    </message>
    <message>
        <source>Put the models and their textures inside the scene that is written.</source>
        <translation>Incluye los modelos y sus texturas en la escena que se escribe.</translation>
    </message>
    <message>
        <source>This is not a model that can be read (%1).</source>
        <translation>No es un modelo que se pueda leer (%1).</translation>
    </message>
    <message>
        <source>The file holds no geometry.</source>
        <translation>El archivo no contiene geometría.</translation>
    </message>
    <message>
        <source>The model has more than the limit of %L1 triangles.</source>
        <translation>El modelo supera el límite de %L1 triángulos.</translation>
    </message>
    <message>
        <source>Reading the model needs more memory than a file of this size should.</source>
        <translation>Leer el modelo exige más memoria de la que corresponde a un archivo de este tamaño.</translation>
    </message>
    <message>
        <source>The glTF extension %1 is not supported.</source>
        <translation>No se admite la extensión de glTF %1.</translation>
    </message>
    <message>
        <source>The model refers to %1, which was not found.</source>
        <translation>El modelo hace referencia a %1, que no se ha encontrado.</translation>
    </message>
    <message>
        <source>The texture %1 was not found.</source>
        <translation>No se ha encontrado la textura %1.</translation>
    </message>
    <message>
        <source>The texture %1 is not an image that can be read.</source>
        <translation>La textura %1 no es una imagen que se pueda leer.</translation>
    </message>
    <message>
        <source>The texture %2 is larger than the limit of %L1 pixels a side.</source>
        <translation>La textura %2 supera el límite de %L1 píxeles por lado.</translation>
    </message>
    <message>
        <source>The texture %1 is not drawn: the material has no place for it.</source>
        <translation>La textura %1 no se dibuja: el material no tiene sitio para ella.</translation>
    </message>
    <message>
        <source>Parts of the model were left out, because their coordinates are not numbers.</source>
        <translation>Se han omitido partes del modelo porque sus coordenadas no son números.</translation>
    </message>
    <message>
        <source>Animations are not played; the model is shown in its rest pose.</source>
        <translation>Las animaciones no se reproducen; el modelo se muestra en reposo.</translation>
    </message>
    <message>
        <source>The model reader crashed on this file. Try exporting it in another format, such as GLB.</source>
        <translation>El lector de modelos ha fallado con este archivo. Prueba a exportarlo en otro formato, como GLB.</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>No hay memoria suficiente.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>No existe ese archivo.</translation>
    </message>
    <message>
        <source>This is a folder or a device, not a file.</source>
        <translation>Es una carpeta o un dispositivo, no un archivo.</translation>
    </message>
    <message>
        <source>You have no permission to read this file.</source>
        <translation>No tienes permiso para leer este archivo.</translation>
    </message>
    <message>
        <source>The file has %1, and the limit is %2.</source>
        <translation>El archivo ocupa %1 y el límite es %2.</translation>
    </message>
    <message>
        <source>keys and values in { }</source>
        <translation>claves y valores entre { }</translation>
    </message>
    <message>
        <source>The key &quot;%1&quot; is missing.</source>
        <translation>Falta la clave «%1».</translation>
    </message>
    <message>
        <source>a list in [ ]</source>
        <translation>una lista entre [ ]</translation>
    </message>
    <message>
        <source>Unknown key. Did you mean &quot;%1&quot;? The keys here are: %2.</source>
        <translation>Clave desconocida. ¿Querías decir «%1»? Las claves válidas aquí son: %2.</translation>
    </message>
    <message>
        <source>base64 text</source>
        <translation>texto en base64</translation>
    </message>
    <message>
        <source>%1, or a list of knots</source>
        <translation>%1, o una lista de nudos</translation>
    </message>
    <message>
        <source>A missing model cannot be packed. Locate it or delete it first.</source>
        <translation>No se puede empaquetar un modelo que falta. Localízalo o elimínalo primero.</translation>
    </message>
    <message>
        <source>The model &quot;%1&quot; is not shown. %2</source>
        <translation>El modelo «%1» no se muestra. %2</translation>
    </message>
    <message>
        <source>A scene can hold at most %L1 objects.</source>
        <translation>Una escena admite como máximo %L1 objetos.</translation>
    </message>
    <message>
        <source>The file is cut short or is not valid JSON (%1).</source>
        <translation>El archivo está incompleto o no es JSON válido (%1).</translation>
    </message>
    <message>
        <source>An object&apos;s type cannot be changed.</source>
        <translation>No se puede cambiar el tipo de un objeto.</translation>
    </message>
    <message>
        <source>The scene has format version %1, and this Knotwork reads up to version %2. Please update Knotwork.</source>
        <translation>La escena tiene la versión de formato %1, y este Knotwork lee hasta la versión %2. Actualiza Knotwork.</translation>
    </message>
    <message>
        <source>Expected %1.</source>
        <translation>Se esperaba %1.</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true o false</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>un número de %1 a %2</translation>
    </message>
    <message>
        <source>null, or a number from %1 to %2</source>
        <translation>null o un número de %1 a %2</translation>
    </message>
    <message>
        <source>[x, y, z], each from %1 to %2</source>
        <translation>[x, y, z], cada uno de %1 a %2</translation>
    </message>
    <message>
        <source>a quaternion [w, x, y, z] that is not zero</source>
        <translation>un cuaternión [w, x, y, z] distinto de cero</translation>
    </message>
    <message>
        <source>a colour such as &quot;#ff8800&quot;</source>
        <translation>un color como &quot;#ff8800&quot;</translation>
    </message>
    <message>
        <source>text in quotes</source>
        <translation>texto entre comillas</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>uno de estos: %1</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>un número entero de %1 a %2</translation>
    </message>
    <message>
        <source>This setting does not apply here.</source>
        <translation>Este ajuste no se aplica aquí.</translation>
    </message>
    <message>
        <source>Angles</source>
        <translation>Ángulos</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Escala</translation>
    </message>
    <message>
        <source>Multiplies the model&apos;s size.</source>
        <translation>Multiplica el tamaño del modelo.</translation>
    </message>
    <message>
        <source>Corners</source>
        <translation>Esquinas</translation>
    </message>
    <message>
        <source>Border</source>
        <translation>Borde</translation>
    </message>
    <message>
        <source>Last row</source>
        <translation>Última fila</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguna</translation>
    </message>
    <message>
        <source>Placed by hand</source>
        <translation>Puestas a mano</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Lámina</translation>
    </message>
    <message>
        <source>Tube</source>
        <translation>Tubo</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Forma</translation>
    </message>
    <message>
        <source>The form in which the net is built.</source>
        <translation>La forma con que se construye la red.</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Columnas</translation>
    </message>
    <message>
        <source>Knots along a row. A tube needs at least 3.</source>
        <translation>Nudos a lo largo de una fila. Un tubo necesita al menos 3.</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Filas</translation>
    </message>
    <message>
        <source>Knots along a column.</source>
        <translation>Nudos a lo largo de una columna.</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>Separación</translation>
    </message>
    <message>
        <source>The distance between neighbouring knots as built.</source>
        <translation>La distancia entre nudos vecinos al construir la red.</translation>
    </message>
    <message>
        <source>Classic rubber</source>
        <translation>Goma clásica</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>Material</translation>
    </message>
    <message>
        <source>What the net is made of.</source>
        <translation>De qué está hecha la red.</translation>
    </message>
    <message>
        <source>How far a knot sinks in each pass under Earth&apos;s gravity. Larger nets need less.</source>
        <translation>Cuánto baja un nudo en cada pasada con la gravedad terrestre. Las redes grandes necesitan menos.</translation>
    </message>
    <message>
        <source>Pins</source>
        <translation>Fijaciones</translation>
    </message>
    <message>
        <source>Which knots are held in place.</source>
        <translation>Qué nudos quedan sujetos.</translation>
    </message>
    <message>
        <source>A name must have from 1 to %1 characters.</source>
        <translation>Un nombre debe tener de 1 a %1 caracteres.</translation>
    </message>
    <message>
        <source>The names &quot;world&quot; and &quot;view&quot; are reserved.</source>
        <translation>Los nombres «world» y «view» están reservados.</translation>
    </message>
    <message>
        <source>Another object is already called &quot;%1&quot;.</source>
        <translation>Ya hay otro objeto llamado «%1».</translation>
    </message>
    <message>
        <source>A tube needs at least 3 columns.</source>
        <translation>Un tubo necesita al menos 3 columnas.</translation>
    </message>
    <message>
        <source>There is no knot %1: this net&apos;s knots count from 0 to %2.</source>
        <translation>No existe el nudo %1: los nudos de esta red van de 0 a %2.</translation>
    </message>
    <message>
        <source>Knot %1 is pinned twice.</source>
        <translation>El nudo %1 está fijado dos veces.</translation>
    </message>
    <message>
        <source>Net</source>
        <translation>Red</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modelo</translation>
    </message>
    <message>
        <source>Sphere walk</source>
        <translation>Paseo esférico</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Unique in the scene. The default is the object&apos;s type.</source>
        <translation>Único en la escena. Por omisión, el tipo del objeto.</translation>
    </message>
    <message>
        <source>Visible</source>
        <translation>Visible</translation>
    </message>
    <message>
        <source>A hidden object is simulated but not drawn.</source>
        <translation>Un objeto oculto se simula, pero no se dibuja.</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Posición</translation>
    </message>
    <message>
        <source>This makes %L1 knots, and a scene can hold at most %L2.</source>
        <translation>Eso suma %L1 nudos, y una escena admite como máximo %L2.</translation>
    </message>
    <message>
        <source>The walks of a scene can have at most %L1 points in all.</source>
        <translation>Los paseos de una escena pueden sumar como máximo %L1 puntos.</translation>
    </message>
    <message>
        <source>Appear</source>
        <translation>Avance</translation>
    </message>
    <message>
        <source>How much of the walk shows. At 1, Run replays it from the start.</source>
        <translation>Qué parte del paseo se ve. En 1, Iniciar lo repite desde el principio.</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>How many points the path has.</source>
        <translation>Cuántos puntos tiene el camino.</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Radio</translation>
    </message>
    <message>
        <source>The radius of the sphere.</source>
        <translation>El radio de la esfera.</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Giro</translation>
    </message>
    <message>
        <source>How sharply the walker swerves at each point.</source>
        <translation>Cuánto se desvía el caminante en cada punto.</translation>
    </message>
    <message>
        <source>Stride</source>
        <translation>Zancada</translation>
    </message>
    <message>
        <source>How far the walker moves on in its own direction.</source>
        <translation>Cuánto avanza el caminante en su propia dirección.</translation>
    </message>
    <message>
        <source>Jitter</source>
        <translation>Temblor</translation>
    </message>
    <message>
        <source>The largest random jump added to each step.</source>
        <translation>El mayor salto aleatorio que se añade a cada paso.</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Semilla</translation>
    </message>
    <message>
        <source>The same seed gives the same walk on every computer.</source>
        <translation>La misma semilla da el mismo paseo en cualquier ordenador.</translation>
    </message>
    <message>
        <source>First colour</source>
        <translation>Color inicial</translation>
    </message>
    <message>
        <source>The colour at the start of the path.</source>
        <translation>El color al principio del camino.</translation>
    </message>
    <message>
        <source>Second colour</source>
        <translation>Color final</translation>
    </message>
    <message>
        <source>The colour at the end of the path.</source>
        <translation>El color al final del camino.</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Anchura</translation>
    </message>
    <message>
        <source>The width of the line.</source>
        <translation>El grosor de la línea.</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Duración</translation>
    </message>
    <message>
        <source>How long the walk takes to draw itself.</source>
        <translation>Cuánto tarda el paseo en dibujarse.</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>Repetir</translation>
    </message>
    <message>
        <source>Starts again when it reaches the end.</source>
        <translation>Vuelve a empezar al llegar al final.</translation>
    </message>
    <message>
        <source>Sparks</source>
        <translation>Chispas</translation>
    </message>
    <message>
        <source>Sparks fly from the tip, and the tip blooms.</source>
        <translation>Saltan chispas de la punta, y la punta resplandece.</translation>
    </message>
    <message>
        <source>Globe</source>
        <translation>Globo</translation>
    </message>
    <message>
        <source>Shows a translucent sphere, which dims the far side of the path.</source>
        <translation>Muestra una esfera translúcida que atenúa el lado lejano del camino.</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>Gravedad</translation>
    </message>
    <message>
        <source>The downward acceleration: 9.81 on Earth, 1.62 on the Moon.</source>
        <translation>La aceleración hacia abajo: 9,81 en la Tierra, 1,62 en la Luna.</translation>
    </message>
    <message>
        <source>Iterations</source>
        <translation>Iteraciones</translation>
    </message>
    <message>
        <source>Passes over the threads in each frame.</source>
        <translation>Pasadas por los hilos en cada fotograma.</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Suelo</translation>
    </message>
    <message>
        <source>The height of a solid floor.</source>
        <translation>La altura de un suelo sólido.</translation>
    </message>
    <message>
        <source>Adaptive</source>
        <translation>Adaptativo</translation>
    </message>
    <message>
        <source>Damping</source>
        <translation>Amortiguación</translation>
    </message>
    <message>
        <source>Wind</source>
        <translation>Viento</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Desactivado</translation>
    </message>
    <message>
        <source>Left eye</source>
        <translation>Ojo izquierdo</translation>
    </message>
    <message>
        <source>Right eye</source>
        <translation>Ojo derecho</translation>
    </message>
    <message>
        <source>Parallax barrier</source>
        <translation>Barrera de paralaje</translation>
    </message>
    <message>
        <source>Anaglyph, red/cyan</source>
        <translation>Anaglifo rojo/cian</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>Lado a lado</translation>
    </message>
    <message>
        <source>Cross-eyed</source>
        <translation>Visión cruzada</translation>
    </message>
    <message>
        <source>Stereo</source>
        <translation>Estéreo</translation>
    </message>
    <message>
        <source>How the two eyes&apos; pictures reach your display or glasses.</source>
        <translation>Cómo llegan las imágenes de los dos ojos a tu pantalla o tus gafas.</translation>
    </message>
    <message>
        <source>Swap eyes</source>
        <translation>Invertir ojos</translation>
    </message>
    <message>
        <source>Use this if near things look far and far things near.</source>
        <translation>Úsalo si lo cercano parece lejano y lo lejano, cercano.</translation>
    </message>
    <message>
        <source>Wire and knots</source>
        <translation>Alambre y nudos</translation>
    </message>
    <message>
        <source>Surface</source>
        <translation>Superficie</translation>
    </message>
    <message>
        <source>Surface and knots</source>
        <translation>Superficie y nudos</translation>
    </message>
    <message>
        <source>Knots</source>
        <translation>Nudos</translation>
    </message>
    <message>
        <source>Wire</source>
        <translation>Alambre</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>Estilo</translation>
    </message>
    <message>
        <source>How nets and models are drawn.</source>
        <translation>Cómo se dibujan las redes y los modelos.</translation>
    </message>
    <message>
        <source>Parallax</source>
        <translation>Paralaje</translation>
    </message>
    <message>
        <source>The distance between the eyes, where the screen is 1.2 high. More gives stronger stereo.</source>
        <translation>La distancia entre los ojos, con una pantalla de 1,2 de alto. Cuanto mayor, más intenso el estéreo.</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Profundidad</translation>
    </message>
    <message>
        <source>How far the scene lies behind the screen, where the screen is 1.2 high.</source>
        <translation>A qué distancia queda la escena tras la pantalla, con una pantalla de 1,2 de alto.</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Objetivo</translation>
    </message>
    <message>
        <source>The point in the middle of the view.</source>
        <translation>El punto en el centro de la vista.</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>Rotación</translation>
    </message>
    <message>
        <source>How the scene is turned about the target.</source>
        <translation>Cómo está girada la escena en torno al objetivo.</translation>
    </message>
    <message>
        <source>The zoom: screen units per metre.</source>
        <translation>El zoom: unidades de pantalla por metro.</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Fondo</translation>
    </message>
    <message>
        <source>The colour behind the scene.</source>
        <translation>El color detrás de la escena.</translation>
    </message>
    <message>
        <source>Turntable</source>
        <translation>Giro continuo</translation>
    </message>
    <message>
        <source>Turns the view steadily about the vertical axis.</source>
        <translation>Gira la vista sin parar en torno al eje vertical.</translation>
    </message>
    <message>
        <source>Diffuse</source>
        <translation>Difusa</translation>
    </message>
    <message>
        <source>Specular</source>
        <translation>Especular</translation>
    </message>
    <message>
        <source>Ambient</source>
        <translation>Ambiental</translation>
    </message>
    <message>
        <source>Emissive</source>
        <translation>Emisiva</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>Opacidad</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Occlusion</source>
        <translation>Oclusión</translation>
    </message>
    <message>
        <source>Metal and roughness</source>
        <translation>Metal y rugosidad</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Altura</translation>
    </message>
    <message>
        <source>Shininess</source>
        <translation>Brillo</translation>
    </message>
    <message>
        <source>Displacement</source>
        <translation>Desplazamiento</translation>
    </message>
    <message>
        <source>Reflection</source>
        <translation>Reflejo</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Otra</translation>
    </message>
    <message>
        <source>Materials and textures</source>
        <translation>Materiales y texturas</translation>
    </message>
    <message>
        <source>embedded</source>
        <translation>incrustada</translation>
    </message>
    <message>
        <source>on or off</source>
        <translation>activar o desactivar</translation>
    </message>
    <message>
        <source>slider</source>
        <translation>deslizador</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>Cambiar %1</translation>
    </message>
    <message>
        <source>New Walk</source>
        <translation>Nuevo paseo</translation>
    </message>
    <message>
        <source>The scene is empty. Use the Add menu, or drop a model on the window.</source>
        <translation>La escena está vacía. Usa el menú Añadir o suelta un modelo en la ventana.</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>Objetos</translation>
    </message>
    <message>
        <source>Untick an object to hide it. Double click to rename it.</source>
        <translation>Desmarca un objeto para ocultarlo. Haz doble clic para cambiarle el nombre.</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Ocultar</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Cambiar nombre</translation>
    </message>
    <message>
        <source>The graphics driver cannot draw a picture of this size.</source>
        <translation>El controlador gráfico no puede dibujar una imagen de este tamaño.</translation>
    </message>
    <message>
        <source>Knotwork needs OpenGL 3.3, and this computer does not offer it. Update the graphics driver, or install Mesa&apos;s software renderer.</source>
        <translation>Knotwork necesita OpenGL 3.3, y este ordenador no lo ofrece. Actualiza el controlador gráfico o instala el renderizador por software de Mesa.</translation>
    </message>
    <message>
        <source>The graphics driver refused a shader: %1</source>
        <translation>El controlador gráfico ha rechazado un sombreador: %1</translation>
    </message>
    <message>
        <source>Recover Unsaved Work</source>
        <translation>Recuperar trabajo sin guardar</translation>
    </message>
    <message>
        <source>Knotwork ended before the changes to %1 were saved. Recover them as they were at %2?</source>
        <translation>Knotwork terminó antes de guardar los cambios de %1. ¿Recuperarlos tal como estaban el %2?</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>Recuperar</translation>
    </message>
    <message>
        <source>Ask Me Next Time</source>
        <translation>Preguntar la próxima vez</translation>
    </message>
    <message>
        <source>&amp;Preferences…</source>
        <translation>&amp;Preferencias…</translation>
    </message>
    <message>
        <source>&amp;Examples…</source>
        <translation>&amp;Ejemplos…</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Entrada</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>Efecto</translation>
    </message>
    <message>
        <source>Left drag</source>
        <translation>Arrastrar con el botón izquierdo</translation>
    </message>
    <message>
        <source>Use the tool: at first, grab a knot</source>
        <translation>Usar la herramienta: al principio, agarrar un nudo</translation>
    </message>
    <message>
        <source>Middle click</source>
        <translation>Clic central</translation>
    </message>
    <message>
        <source>Pin or release a knot</source>
        <translation>Fijar o soltar un nudo</translation>
    </message>
    <message>
        <source>Turn the view</source>
        <translation>Girar la vista</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>Desplazar</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>Rueda</translation>
    </message>
    <message>
        <source>&amp;Mouse and Keys</source>
        <translation>&amp;Ratón y teclas</translation>
    </message>
    <message>
        <source>&amp;About Knotwork</source>
        <translation>&amp;Acerca de Knotwork</translation>
    </message>
    <message>
        <source>A workbench for elastic nets and 3D models, in true stereo.</source>
        <translation>Un taller de redes elásticas y modelos 3D, en estéreo real.</translation>
    </message>
    <message>
        <source>The classic net follows Kohe Tokoi&apos;s 3D Net Simulator, the sphere walk josemorval&apos;s RandomWalkOnSphere, and the anaglyph Eric Dubois&apos;s matrices.</source>
        <translation>La red clásica sigue el 3D Net Simulator de Kohe Tokoi; el paseo esférico, RandomWalkOnSphere de josemorval; y el anaglifo, las matrices de Eric Dubois.</translation>
    </message>
    <message>
        <source>The source code is under the MIT licence, and this program under the GNU GPL.</source>
        <translation>El código fuente tiene licencia MIT, y este programa, la GNU GPL.</translation>
    </message>
    <message>
        <source>Copy Details for a Bug Report</source>
        <translation>Copiar datos para un informe de error</translation>
    </message>
    <message>
        <source>Classic Net</source>
        <translation>Red clásica</translation>
    </message>
    <message>
        <source>A rubber sheet that hangs by its corners.</source>
        <translation>Una lámina de goma colgada por las esquinas.</translation>
    </message>
    <message>
        <source>A rubber tube that hangs by its rim.</source>
        <translation>Un tubo de goma colgado por el borde.</translation>
    </message>
    <message>
        <source>Net and Model</source>
        <translation>Red y modelo</translation>
    </message>
    <message>
        <source>A textured model beside a net.</source>
        <translation>Un modelo con textura junto a una red.</translation>
    </message>
    <message>
        <source>Sphere Walk</source>
        <translation>Paseo esférico</translation>
    </message>
    <message>
        <source>A glowing random walk on a turntable.</source>
        <translation>Un paseo aleatorio luminoso en giro continuo.</translation>
    </message>
    <message>
        <source>Scenes</source>
        <translation>Escenas</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Modelos</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Todos los archivos</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Sin título</translation>
    </message>
    <message>
        <source>Autosave failed, so save your work yourself. %1</source>
        <translation>El guardado automático ha fallado; guarda tu trabajo a mano. %1</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>¿Guardar los cambios de %1?</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Add Model</source>
        <translation>Añadir modelo</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>Abriendo %1…</translation>
    </message>
    <message>
        <source>Locate Model</source>
        <translation>Localizar modelo</translation>
    </message>
    <message>
        <source>Properties lists the rest.</source>
        <translation>El resto aparece en Propiedades.</translation>
    </message>
    <message>
        <source>Saving %1…</source>
        <translation>Guardando %1…</translation>
    </message>
    <message>
        <source>%1 has been changed by someone else since you opened or saved it.</source>
        <translation>Alguien ha modificado %1 desde que lo abriste o guardaste.</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Guardar &amp;como…</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>Sobrescribir</translation>
    </message>
    <message>
        <source>Save Scene</source>
        <translation>Guardar escena</translation>
    </message>
    <message>
        <source>Pack Scene</source>
        <translation>Empaquetar escena</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Imágenes</translation>
    </message>
    <message>
        <source>Press Space to let the net hang, then drag a knot.</source>
        <translation>Pulsa Espacio para que la red cuelgue y luego arrastra un nudo.</translation>
    </message>
    <message>
        <source>Examples…</source>
        <translation>Ejemplos…</translation>
    </message>
    <message>
        <source>Take breaks from stereo, and stop at once if you feel eye strain, a headache or nausea. Take special care with children and with photosensitive people.</source>
        <translation>Haz pausas al usar el estéreo y para de inmediato si notas fatiga visual, dolor de cabeza o náuseas. Ten especial cuidado con los niños y las personas fotosensibles.</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>Barra de herramientas</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>Escena</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>Propiedades</translation>
    </message>
    <message>
        <source>Display</source>
        <translation>Visualización</translation>
    </message>
    <message>
        <source>Simulation</source>
        <translation>Simulación</translation>
    </message>
    <message>
        <source>Restore Layout</source>
        <translation>Restaurar disposición</translation>
    </message>
    <message>
        <source>View of the scene</source>
        <translation>Vista de la escena</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Nuevo</translation>
    </message>
    <message>
        <source>New &amp;Window</source>
        <translation>Nueva &amp;ventana</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Abrir &amp;reciente</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Guardar</translation>
    </message>
    <message>
        <source>&amp;Pack…</source>
        <translation>Em&amp;paquetar…</translation>
    </message>
    <message>
        <source>Export P&amp;icture…</source>
        <translation>Exportar &amp;imagen…</translation>
    </message>
    <message>
        <source>&amp;Close Window</source>
        <translation>Cerrar ven&amp;tana</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Ay&amp;uda</translation>
    </message>
    <message>
        <source>Add Net</source>
        <translation>Añadir red</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplicar</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rehacer</translation>
    </message>
    <message>
        <source>Undo %1</source>
        <translation>Deshacer: %1</translation>
    </message>
    <message>
        <source>Redo %1</source>
        <translation>Rehacer: %1</translation>
    </message>
    <message>
        <source>Show or Hide</source>
        <translation>Mostrar u ocultar</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Locate Model…</source>
        <translation>Localizar modelo…</translation>
    </message>
    <message>
        <source>Fresh Sheet</source>
        <translation>Lámina nueva</translation>
    </message>
    <message>
        <source>Fresh Tube</source>
        <translation>Tubo nuevo</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>Aña&amp;dir</translation>
    </message>
    <message>
        <source>Model…</source>
        <translation>Modelo…</translation>
    </message>
    <message>
        <source>Add Walk</source>
        <translation>Añadir paseo</translation>
    </message>
    <message>
        <source>Wandering</source>
        <translation>Errante</translation>
    </message>
    <message>
        <source>Brownian</source>
        <translation>Browniano</translation>
    </message>
    <message>
        <source>&amp;Simulation</source>
        <translation>&amp;Simulación</translation>
    </message>
    <message>
        <source>Run or Pause</source>
        <translation>Iniciar o pausar</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausar</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Iniciar</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Paso</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>Paused at %1 s</source>
        <translation>En pausa en %1 s</translation>
    </message>
    <message>
        <source>Running, %1 s, slow motion × %2</source>
        <translation>En marcha, %1 s, cámara lenta × %2</translation>
    </message>
    <message>
        <source>Running, %1 s</source>
        <translation>En marcha, %1 s</translation>
    </message>
    <message>
        <source>Knots: %1</source>
        <translation>Nudos: %1</translation>
    </message>
    <message>
        <source>%1 frames/s</source>
        <translation>%1 fotogramas/s</translation>
    </message>
    <message>
        <source>Still</source>
        <translation>Quieto</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Encuadrar</translation>
    </message>
    <message>
        <source>Front</source>
        <translation>Frente</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Arriba</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Lado</translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation>Acercar</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation>Alejar</translation>
    </message>
    <message>
        <source>Next Style</source>
        <translation>Estilo siguiente</translation>
    </message>
    <message>
        <source>Panels</source>
        <translation>Paneles</translation>
    </message>
    <message>
        <source>Full Screen</source>
        <translation>Pantalla completa</translation>
    </message>
    <message>
        <source>S&amp;tereo</source>
        <translation>Es&amp;téreo</translation>
    </message>
    <message>
        <source>Stereo On or Off</source>
        <translation>Activar o desactivar el estéreo</translation>
    </message>
    <message>
        <source>More Parallax</source>
        <translation>Más paralaje</translation>
    </message>
    <message>
        <source>Less Parallax</source>
        <translation>Menos paralaje</translation>
    </message>
    <message>
        <source>Nearer</source>
        <translation>Más cerca</translation>
    </message>
    <message>
        <source>Farther</source>
        <translation>Más lejos</translation>
    </message>
    <message>
        <source>Nothing holds &quot;%1&quot;, and it has fallen out of sight.</source>
        <translation>Nada sujeta «%1», y ha caído fuera de la vista.</translation>
    </message>
    <message>
        <source>Grab</source>
        <translation>Agarrar</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>Fijar</translation>
    </message>
    <message>
        <source>Click a knot to pin or release it.</source>
        <translation>Haz clic en un nudo para fijarlo o soltarlo.</translation>
    </message>
    <message>
        <source>Move Knot</source>
        <translation>Mover nudo</translation>
    </message>
    <message>
        <source>Release Knot</source>
        <translation>Soltar nudo</translation>
    </message>
    <message>
        <source>Pin Knot</source>
        <translation>Fijar nudo</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Follow the system</source>
        <translation>Según el sistema</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>The language of menus, help and messages.</source>
        <translation>El idioma de los menús, la ayuda y los mensajes.</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claro</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Oscuro</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>The colours of the window. A scene has its own background.</source>
        <translation>Los colores de la ventana. Cada escena tiene su propio fondo.</translation>
    </message>
    <message>
        <source>[a, b] or [a, b, unstressed length]</source>
        <translation>[a, b] o [a, b, longitud sin tensión]</translation>
    </message>
    <message>
        <source>A thread must join two different knots.</source>
        <translation>Un hilo debe unir dos nudos distintos.</translation>
    </message>
    <message>
        <source>The two knots lie at the same place, so the thread needs a length of its own.</source>
        <translation>Los dos nudos están en el mismo sitio, así que el hilo necesita su propia longitud.</translation>
    </message>
    <message>
        <source>a list of three or four knots</source>
        <translation>una lista de tres o cuatro nudos</translation>
    </message>
    <message>
        <source>Each side of a face must be a thread, and no knot may come twice.</source>
        <translation>Cada lado de una cara debe ser un hilo, y ningún nudo puede repetirse.</translation>
    </message>
    <message>
        <source>A net needs at least one knot.</source>
        <translation>Una red necesita al menos un nudo.</translation>
    </message>
    <message>
        <source>Free form</source>
        <translation>Forma libre</translation>
    </message>
    <message>
        <source>Slack</source>
        <translation>Holgura</translation>
    </message>
    <message>
        <source>How much longer the threads are than as built: 0.05 is 5 %. Negative slack is prestress.</source>
        <translation>Cuánto más largos son los hilos que al construirlos: 0,05 es un 5 %. Una holgura negativa es pretensado.</translation>
    </message>
    <message>
        <source>Tears</source>
        <translation>Se rasga</translation>
    </message>
    <message>
        <source>Threads of cord and fabric break when they carry more than they can.</source>
        <translation>Los hilos de cuerda y tela se rompen cuando soportan más de lo que pueden.</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Personalizado</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>Preajuste</translation>
    </message>
    <message>
        <source>Typical figures, as a start. Take those of a real product from its maker.</source>
        <translation>Valores típicos, para empezar. Pide los de un producto real a su fabricante.</translation>
    </message>
    <message>
        <source>Silk</source>
        <translation>Seda</translation>
    </message>
    <message>
        <source>Cotton</source>
        <translation>Algodón</translation>
    </message>
    <message>
        <source>Denim</source>
        <translation>Tela vaquera</translation>
    </message>
    <message>
        <source>Leather</source>
        <translation>Cuero</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>Masa</translation>
    </message>
    <message>
        <source>The mass of a square metre.</source>
        <translation>La masa de un metro cuadrado.</translation>
    </message>
    <message>
        <source>Stretch</source>
        <translation>Tracción</translation>
    </message>
    <message>
        <source>The pull on a metre of width, over the strain that it causes.</source>
        <translation>La tracción sobre un metro de ancho, dividida por la deformación que causa.</translation>
    </message>
    <message>
        <source>Shear</source>
        <translation>Cizalla</translation>
    </message>
    <message>
        <source>The force along a metre of edge, over the angle by which it skews the weave.</source>
        <translation>La fuerza a lo largo de un metro de borde, dividida por el ángulo que sesga el tejido.</translation>
    </message>
    <message>
        <source>Bending</source>
        <translation>Flexión</translation>
    </message>
    <message>
        <source>The bending rigidity of a metre of width.</source>
        <translation>La rigidez a flexión de un metro de ancho.</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Resistencia</translation>
    </message>
    <message>
        <source>The pull on a metre of width at which it tears.</source>
        <translation>La tracción sobre un metro de ancho a la que se rasga.</translation>
    </message>
    <message>
        <source>Rubber band</source>
        <translation>Goma elástica</translation>
    </message>
    <message>
        <source>Nylon, 4 mm</source>
        <translation>Nailon, 4 mm</translation>
    </message>
    <message>
        <source>Polyester, 4 mm</source>
        <translation>Poliéster, 4 mm</translation>
    </message>
    <message>
        <source>Steel wire, 4 mm</source>
        <translation>Cable de acero, 4 mm</translation>
    </message>
    <message>
        <source>Chain, 6 mm</source>
        <translation>Cadena, 6 mm</translation>
    </message>
    <message>
        <source>Stiffness</source>
        <translation>Rigidez</translation>
    </message>
    <message>
        <source>EA: the tension over the strain that it causes.</source>
        <translation>EA: la tensión dividida por la deformación que causa.</translation>
    </message>
    <message>
        <source>The mass of a metre.</source>
        <translation>La masa de un metro.</translation>
    </message>
    <message>
        <source>Breaks at</source>
        <translation>Rotura</translation>
    </message>
    <message>
        <source>The tension at which it breaks.</source>
        <translation>La tensión a la que se rompe.</translation>
    </message>
    <message>
        <source>Diameter</source>
        <translation>Diámetro</translation>
    </message>
    <message>
        <source>As it is drawn, touches things and meets the air. When off, it follows from the mass.</source>
        <translation>Para el dibujo, los contactos y el aire. Si se desactiva, se deduce de la masa.</translation>
    </message>
    <message>
        <source>Cord</source>
        <translation>Cuerda</translation>
    </message>
    <message>
        <source>Fabric</source>
        <translation>Tela</translation>
    </message>
    <message>
        <source>There is no thread %1: this net has %2.</source>
        <translation>No existe el hilo %1: esta red tiene %2.</translation>
    </message>
    <message>
        <source>Friction</source>
        <translation>Rozamiento</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>Liso</translation>
    </message>
    <message>
        <source>Tension</source>
        <translation>Tensión</translation>
    </message>
    <message>
        <source>Strain</source>
        <translation>Deformación</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Color</translation>
    </message>
    <message>
        <source>Knot %1</source>
        <translation>Nudo %1</translation>
    </message>
    <message>
        <source>Selected knots: %1</source>
        <translation>Nudos seleccionados: %1</translation>
    </message>
    <message>
        <source>Pin at</source>
        <translation>Fijar en</translation>
    </message>
    <message>
        <source>Pins the knot at these coordinates.</source>
        <translation>Fija el nudo en estas coordenadas.</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>Carga</translation>
    </message>
    <message>
        <source>Hammock</source>
        <translation>Hamaca</translation>
    </message>
    <message>
        <source>Nylon cord under a load, coloured by tension.</source>
        <translation>Cuerda de nailon bajo carga, coloreada por tensión.</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>Bandera</translation>
    </message>
    <message>
        <source>Cotton in a fresh breeze.</source>
        <translation>Algodón con una brisa fresca.</translation>
    </message>
    <message>
        <source>Tearing Net</source>
        <translation>Red que se rasga</translation>
    </message>
    <message>
        <source>A stretched net with a nick in it.</source>
        <translation>Una red tensada con un pequeño corte.</translation>
    </message>
    <message>
        <source>Pin Selected Knots</source>
        <translation>Fijar los nudos seleccionados</translation>
    </message>
    <message>
        <source>Release Selected Knots</source>
        <translation>Soltar los nudos seleccionados</translation>
    </message>
    <message>
        <source>Release</source>
        <translation>Soltar</translation>
    </message>
    <message>
        <source>Cord Net</source>
        <translation>Red de cuerda</translation>
    </message>
    <message>
        <source>Select by Box</source>
        <translation>Seleccionar con recuadro</translation>
    </message>
    <message>
        <source>Click a knot, or drag a box around some. Shift adds, Ctrl takes away.</source>
        <translation>Haz clic en un nudo o rodea varios con un recuadro. Mayús añade y Ctrl quita.</translation>
    </message>
    <message>
        <source>Select by Brush</source>
        <translation>Seleccionar con pincel</translation>
    </message>
    <message>
        <source>Drag over knots to select them. Shift adds, Ctrl takes away.</source>
        <translation>Arrastra sobre los nudos para seleccionarlos. Mayús añade y Ctrl quita.</translation>
    </message>
    <message>
        <source>Scissors</source>
        <translation>Tijeras</translation>
    </message>
    <message>
        <source>Drag across threads to cut them.</source>
        <translation>Arrastra a través de los hilos para cortarlos.</translation>
    </message>
    <message>
        <source>Cut Threads</source>
        <translation>Cortar hilos</translation>
    </message>
    <message>
        <source>Length %1 m</source>
        <translation>Longitud %1 m</translation>
    </message>
    <message>
        <source>Tension %1 N</source>
        <translation>Tensión %1 N</translation>
    </message>
    <message>
        <source>Find the rest shape first.</source>
        <translation>Busca antes la forma de reposo.</translation>
    </message>
    <message>
        <source>Find the rest shape, its forces and the lengths to cut.</source>
        <translation>Busca la forma de reposo, sus fuerzas y las longitudes de corte.</translation>
    </message>
    <message>
        <source>Flip the exported shape into an arch.</source>
        <translation>Invierte la forma exportada para formar un arco.</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>Línea %1</translation>
    </message>
    <message>
        <source>The drawing is cut short.</source>
        <translation>El dibujo está incompleto.</translation>
    </message>
    <message>
        <source>A point lies more than %L1 m from the origin. Check the unit.</source>
        <translation>Un punto está a más de %L1 m del origen. Revisa la unidad.</translation>
    </message>
    <message>
        <source>Knots welded: %1</source>
        <translation>Nudos unidos: %1</translation>
    </message>
    <message>
        <source>Doubled threads removed: %1</source>
        <translation>Hilos duplicados eliminados: %1</translation>
    </message>
    <message>
        <source>Threads of zero length removed: %1</source>
        <translation>Hilos de longitud cero eliminados: %1</translation>
    </message>
    <message>
        <source>Lone points left out: %1</source>
        <translation>Puntos sueltos omitidos: %1</translation>
    </message>
    <message>
        <source>As the file says, or metres</source>
        <translation>La del archivo, o metros</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Unidad</translation>
    </message>
    <message>
        <source>The unit of the file&apos;s coordinates.</source>
        <translation>La unidad de las coordenadas del archivo.</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Eje vertical</translation>
    </message>
    <message>
        <source>Weld within</source>
        <translation>Unir a menos de</translation>
    </message>
    <message>
        <source>Points this close become one knot.</source>
        <translation>Los puntos así de cercanos forman un solo nudo.</translation>
    </message>
    <message>
        <source>Knot crossings</source>
        <translation>Anudar cruces</translation>
    </message>
    <message>
        <source>Ties lines together where they cross.</source>
        <translation>Ata las líneas allí donde se cruzan.</translation>
    </message>
    <message>
        <source>Two anchors lie at the same place.</source>
        <translation>Dos anclajes están en el mismo sitio.</translation>
    </message>
    <message>
        <source>Rope to cut</source>
        <translation>Cuerda que cortar</translation>
    </message>
    <message>
        <source>Largest tension</source>
        <translation>Tensión máxima</translation>
    </message>
    <message>
        <source>Most of a breaking load</source>
        <translation>Máximo de la carga de rotura</translation>
    </message>
    <message>
        <source>Slack threads</source>
        <translation>Hilos flojos</translation>
    </message>
    <message>
        <source>Ropes</source>
        <translation>Cuerdas</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Etiqueta</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Grupo</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Longitud</translation>
    </message>
    <message>
        <source>To cut</source>
        <translation>Cortar</translation>
    </message>
    <message>
        <source>Anchors</source>
        <translation>Anclajes</translation>
    </message>
    <message>
        <source>Force</source>
        <translation>Fuerza</translation>
    </message>
    <message>
        <source>No rest shape was found.</source>
        <translation>No se ha encontrado una forma de reposo.</translation>
    </message>
    <message>
        <source>Nothing holds the part with knot %1. Pin it, or add a floor. Loose knots: %2.</source>
        <translation>Nada sujeta la parte con el nudo %1. Fíjala o añade un suelo. Nudos sueltos: %2.</translation>
    </message>
    <message>
        <source>Settled. Every knot is in balance to %1 of the largest tension.</source>
        <translation>En reposo. Cada nudo está en equilibrio con un error de %1 de la tensión máxima.</translation>
    </message>
    <message>
        <source>Settled. No knot moves more than %1 of the net&apos;s size in a frame.</source>
        <translation>En reposo. Ningún nudo se mueve más de %1 del tamaño de la red por fotograma.</translation>
    </message>
    <message>
        <source>The scene has no net.</source>
        <translation>La escena no tiene ninguna red.</translation>
    </message>
    <message>
        <source>Diamond mesh</source>
        <translation>Malla de rombos</translation>
    </message>
    <message>
        <source>Hexagonal mesh</source>
        <translation>Malla hexagonal</translation>
    </message>
    <message>
        <source>Radial web</source>
        <translation>Tela radial</translation>
    </message>
    <message>
        <source>Single rope</source>
        <translation>Una sola cuerda</translation>
    </message>
    <message>
        <source>Spokes</source>
        <translation>Radios</translation>
    </message>
    <message>
        <source>Rings</source>
        <translation>Anillos</translation>
    </message>
    <message>
        <source>Per knot</source>
        <translation>Por nudo</translation>
    </message>
    <message>
        <source>Rope that the cut list adds wherever a rope is tied to another on its way.</source>
        <translation>Cuerda que la lista de corte añade cada vez que una cuerda se ata a otra en su recorrido.</translation>
    </message>
    <message>
        <source>Per end</source>
        <translation>Por extremo</translation>
    </message>
    <message>
        <source>Rope that the cut list adds at each end of a rope.</source>
        <translation>Cuerda que la lista de corte añade en cada extremo de una cuerda.</translation>
    </message>
    <message>
        <source>There are no such threads.</source>
        <translation>No hay hilos así.</translation>
    </message>
    <message>
        <source>Each group needs a name of its own.</source>
        <translation>Cada grupo necesita un nombre propio.</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Unidades</translation>
    </message>
    <message>
        <source>The units in which results are shown.</source>
        <translation>Las unidades en que se muestran los resultados.</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>Etiquetas</translation>
    </message>
    <message>
        <source>Shows the cut list&apos;s labels on ropes and anchors.</source>
        <translation>Muestra las etiquetas de la lista de corte en cuerdas y anclajes.</translation>
    </message>
    <message>
        <source>Groups of threads</source>
        <translation>Grupos de hilos</translation>
    </message>
    <message>
        <source>Ungroup</source>
        <translation>Desagrupar</translation>
    </message>
    <message>
        <source>Out of date: the scene has changed. Settle again.</source>
        <translation>Desactualizado: la escena ha cambiado. Vuelve a asentar.</translation>
    </message>
    <message>
        <source>Settle finds the rest shape, its forces and the lengths to cut.</source>
        <translation>Asentar busca la forma de reposo, sus fuerzas y las longitudes de corte.</translation>
    </message>
    <message>
        <source>Import Lines or Anchors…</source>
        <translation>Importar líneas o anclajes…</translation>
    </message>
    <message>
        <source>Drawings and tables</source>
        <translation>Dibujos y tablas</translation>
    </message>
    <message>
        <source>&amp;Design</source>
        <translation>D&amp;iseño</translation>
    </message>
    <message>
        <source>Add Border Rope</source>
        <translation>Añadir cuerda de borde</translation>
    </message>
    <message>
        <source>Group Threads Between Selected Knots</source>
        <translation>Agrupar los hilos entre los nudos seleccionados</translation>
    </message>
    <message>
        <source>Join Two Knots by a Rope</source>
        <translation>Unir dos nudos con una cuerda</translation>
    </message>
    <message>
        <source>Settle</source>
        <translation>Asentar</translation>
    </message>
    <message>
        <source>Keep Settled</source>
        <translation>Mantener asentada</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Flip the Shape into an Arch</source>
        <translation>Invertir la forma en un arco</translation>
    </message>
    <message>
        <source>Cut List</source>
        <translation>Lista de corte</translation>
    </message>
    <message>
        <source>Anchor Forces</source>
        <translation>Fuerzas en los anclajes</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Informe</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Medir</translation>
    </message>
    <message>
        <source>Distance %1, of which %2 is height</source>
        <translation>Distancia %1, de la que %2 es altura</translation>
    </message>
    <message>
        <source>Settling…</source>
        <translation>Asentando…</translation>
    </message>
    <message>
        <source>Write only this object to a scene or a mesh. Can be repeated.</source>
        <translation>Escribe solo este objeto en una escena o una malla. Se puede repetir.</translation>
    </message>
    <message>
        <source>Expected a size such as %3, at most %1 a side, but found %2.</source>
        <translation>Se esperaba un tamaño como %3, de %1 por lado como máximo, pero se encontró %2.</translation>
    </message>
    <message>
        <source>A film must be the only output.</source>
        <translation>Un vídeo debe ser la única salida.</translation>
    </message>
    <message>
        <source>Draw a scene or a model into a picture or a film.</source>
        <translation>Dibuja una escena o un modelo en una imagen o un vídeo.</translation>
    </message>
    <message>
        <source>A picture (PNG, JPEG, JPS) or a film (MP4, GIF, NAME-####.png).</source>
        <translation>Una imagen (PNG, JPEG, JPS) o un vídeo (MP4, GIF, NOMBRE-####.png).</translation>
    </message>
    <message>
        <source>The columns and rows of a quilt. The default is 8x6.</source>
        <translation>Las columnas y filas de un quilt. Por omisión, 8x6.</translation>
    </message>
    <message>
        <source>Leaves out the background of a PNG.</source>
        <translation>Omite el fondo de un PNG.</translation>
    </message>
    <message>
        <source>Film one turn round the scene, in place of the simulation.</source>
        <translation>Graba una vuelta alrededor de la escena en lugar de la simulación.</translation>
    </message>
    <message>
        <source>The film&apos;s pictures in a second. The default is 60, or 20 for GIF.</source>
        <translation>Las imágenes por segundo del vídeo. Por omisión, 60, o 20 en GIF.</translation>
    </message>
    <message>
        <source>Reading the model takes longer than a file of this size should.</source>
        <translation>Leer el modelo tarda más de lo razonable para un archivo de este tamaño.</translation>
    </message>
    <message>
        <source>The file %1 is missing. Please install Knotwork again.</source>
        <translation>Falta el archivo %1. Vuelva a instalar Knotwork.</translation>
    </message>
    <message>
        <source>MP4 and GIF need the program ffmpeg, which was not found. Install it, or write numbered pictures such as frame-####.png.</source>
        <translation>MP4 y GIF necesitan el programa ffmpeg, que no se encontró. Instálelo o escriba imágenes numeradas, como frame-####.png.</translation>
    </message>
    <message>
        <source>This does not fit the shape. Delete the key &quot;%1&quot;.</source>
        <translation>Esto no corresponde a la forma. Borre la clave &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>The texture %1 was left out: the format has no place for it.</source>
        <translation>Se omitió la textura %1: el formato no la admite.</translation>
    </message>
    <message>
        <source>STL rounds coordinates this far from the origin. Use OBJ or GLB.</source>
        <translation>STL redondea las coordenadas tan lejos del origen. Use OBJ o GLB.</translation>
    </message>
    <message>
        <source>Lines and points were left out: the format has no place for them.</source>
        <translation>Se omitieron las líneas y los puntos: el formato no los admite.</translation>
    </message>
    <message>
        <source>There is nothing visible to export.</source>
        <translation>No hay nada visible que exportar.</translation>
    </message>
    <message>
        <source>It passes through &quot;%1&quot;. Start it clear of that, with no pin inside.</source>
        <translation>Atraviesa &quot;%1&quot;. Colóquela fuera al empezar, sin fijaciones dentro.</translation>
    </message>
    <message>
        <source>Knots at most</source>
        <translation>Nudos como máximo</translation>
    </message>
    <message>
        <source>A denser model is reduced to this many knots.</source>
        <translation>Un modelo más denso se reduce a este número de nudos.</translation>
    </message>
    <message>
        <source>The model has no faces or lines to make a net of.</source>
        <translation>El modelo no tiene caras ni líneas con que hacer una red.</translation>
    </message>
    <message>
        <source>Knots removed to reduce it: %1</source>
        <translation>Nudos quitados al reducirlo: %1</translation>
    </message>
    <message>
        <source>Faces without area removed: %1</source>
        <translation>Caras sin área quitadas: %1</translation>
    </message>
    <message>
        <source>Doubled faces removed: %1</source>
        <translation>Caras duplicadas quitadas: %1</translation>
    </message>
    <message>
        <source>Separate pieces: %1</source>
        <translation>Piezas separadas: %1</translation>
    </message>
    <message>
        <source>The second set of texture coordinates was left out.</source>
        <translation>Se omitió el segundo juego de coordenadas de textura.</translation>
    </message>
    <message>
        <source>Collider</source>
        <translation>Obstáculo</translation>
    </message>
    <message>
        <source>Nets rest on it, and cannot pass through it.</source>
        <translation>Las redes se apoyan en él y no pueden atravesarlo.</translation>
    </message>
    <message>
        <source>Self collision</source>
        <translation>Autocolisión</translation>
    </message>
    <message>
        <source>It collides with itself and with other nets. For fabric this is on at first.</source>
        <translation>Choca consigo misma y con otras redes. En las telas viene activado.</translation>
    </message>
    <message>
        <source>The colour of the net&apos;s surface.</source>
        <translation>El color de la superficie de la red.</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>Sólido</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>Repetir</translation>
    </message>
    <message>
        <source>Repeats the picture, each copy this wide. When off, one copy covers the net.</source>
        <translation>Repite la imagen, con este ancho por copia. Si se desactiva, una sola copia cubre la red.</translation>
    </message>
    <message>
        <source>Sphere</source>
        <translation>Esfera</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Caja</translation>
    </message>
    <message>
        <source>Capsule</source>
        <translation>Cápsula</translation>
    </message>
    <message>
        <source>The form of the solid.</source>
        <translation>La forma del sólido.</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>The lengths of the box&apos;s edges.</source>
        <translation>Las longitudes de las aristas de la caja.</translation>
    </message>
    <message>
        <source>The length of the capsule&apos;s straight part, along y.</source>
        <translation>La longitud de la parte recta de la cápsula, a lo largo de y.</translation>
    </message>
    <message>
        <source>The colour of the solid.</source>
        <translation>El color del sólido.</translation>
    </message>
    <message>
        <source>Anaglyph, green/magenta</source>
        <translation>Anaglifo, verde/magenta</translation>
    </message>
    <message>
        <source>Anaglyph, amber/blue</source>
        <translation>Anaglifo, ámbar/azul</translation>
    </message>
    <message>
        <source>Interlaced rows</source>
        <translation>Filas entrelazadas</translation>
    </message>
    <message>
        <source>Interlaced columns</source>
        <translation>Columnas entrelazadas</translation>
    </message>
    <message>
        <source>Checkerboard</source>
        <translation>Damero</translation>
    </message>
    <message>
        <source>Top and bottom</source>
        <translation>Arriba y abajo</translation>
    </message>
    <message>
        <source>Side by side, squeezed</source>
        <translation>Lado a lado, comprimido</translation>
    </message>
    <message>
        <source>Top and bottom, squeezed</source>
        <translation>Arriba y abajo, comprimido</translation>
    </message>
    <message>
        <source>Looking Glass quilt</source>
        <translation>Quilt de Looking Glass</translation>
    </message>
    <message>
        <source>The quilt&apos;s tiles across.</source>
        <translation>Las casillas del quilt a lo ancho.</translation>
    </message>
    <message>
        <source>The quilt&apos;s tiles from bottom to top.</source>
        <translation>Las casillas del quilt de abajo arriba.</translation>
    </message>
    <message>
        <source>Auto depth</source>
        <translation>Prof. automática</translation>
    </message>
    <message>
        <source>Sets the parallax and the depth so that stereo stays comfortable while you zoom.</source>
        <translation>Ajusta el paralaje y la profundidad para que el estéreo siga siendo cómodo al hacer zoom.</translation>
    </message>
    <message>
        <source>Comfort</source>
        <translation>Comodidad</translation>
    </message>
    <message>
        <source>How far apart the two eyes&apos; pictures of the scene lie on this screen. The green band is comfortable.</source>
        <translation>La separación en esta pantalla entre las imágenes de los dos ojos. La banda verde es cómoda.</translation>
    </message>
    <message>
        <source>Comfortable: %1 to %2 mm</source>
        <translation>Cómodo: de %1 a %2 mm</translation>
    </message>
    <message>
        <source>Too deep: %1 to %2 mm</source>
        <translation>Excesivo: de %1 a %2 mm</translation>
    </message>
    <message>
        <source>In front</source>
        <translation>Delante</translation>
    </message>
    <message>
        <source>Screen</source>
        <translation>Pantalla</translation>
    </message>
    <message>
        <source>Behind</source>
        <translation>Detrás</translation>
    </message>
    <message>
        <source>Of the whole picture.</source>
        <translation>De toda la imagen.</translation>
    </message>
    <message>
        <source>Transparent</source>
        <translation>Transparente</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Grabar</translation>
    </message>
    <message>
        <source>The simulation from where it is now, or one turn round the scene as it stands.</source>
        <translation>La simulación desde donde está, o una vuelta alrededor de la escena tal como está.</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>Fotogramas</translation>
    </message>
    <message>
        <source>The length of the film. 60 frames make a second.</source>
        <translation>La duración del vídeo. 60 fotogramas son un segundo.</translation>
    </message>
    <message>
        <source>Display Set-up…</source>
        <translation>Configurar pantalla…</translation>
    </message>
    <message>
        <source>Zoom, or move a grabbed knot nearer or farther</source>
        <translation>Zoom, o acercar o alejar el nudo agarrado</translation>
    </message>
    <message>
        <source>Double click</source>
        <translation>Doble clic</translation>
    </message>
    <message>
        <source>In stereo, put that point on the screen&apos;s plane</source>
        <translation>En estéreo, llevar ese punto al plano de la pantalla</translation>
    </message>
    <message>
        <source>Tablecloth</source>
        <translation>Mantel</translation>
    </message>
    <message>
        <source>Patterned cotton falls on a table.</source>
        <translation>Algodón estampado cae sobre una mesa.</translation>
    </message>
    <message>
        <source>Draped Model</source>
        <translation>Modelo cubierto</translation>
    </message>
    <message>
        <source>Silk falls on a model.</source>
        <translation>La seda cae sobre un modelo.</translation>
    </message>
    <message>
        <source>Cargo Net</source>
        <translation>Red de carga</translation>
    </message>
    <message>
        <source>A rope net falls over crates.</source>
        <translation>Una red de cuerda cae sobre unas cajas.</translation>
    </message>
    <message>
        <source>Wear a Picture…</source>
        <translation>Aplicar una imagen…</translation>
    </message>
    <message>
        <source>Copy Picture…</source>
        <translation>Copiar imagen…</translation>
    </message>
    <message>
        <source>Record a Film…</source>
        <translation>Grabar un vídeo…</translation>
    </message>
    <message>
        <source>Export Model…</source>
        <translation>Exportar modelo…</translation>
    </message>
    <message>
        <source>Export Selected Object…</source>
        <translation>Exportar el objeto seleccionado…</translation>
    </message>
    <message>
        <source>Locate %1</source>
        <translation>Localizar %1</translation>
    </message>
    <message>
        <source>Texture</source>
        <translation>Textura</translation>
    </message>
    <message>
        <source>Make Net…</source>
        <translation>Convertir en red…</translation>
    </message>
    <message>
        <source>Making a net…</source>
        <translation>Creando una red…</translation>
    </message>
    <message>
        <source>Numbered pictures</source>
        <translation>Imágenes numeradas</translation>
    </message>
    <message>
        <source>Add Solid</source>
        <translation>Añadir sólido</translation>
    </message>
    <message>
        <source>Drape a Cloth Over This</source>
        <translation>Cubrir con una tela</translation>
    </message>
    <message>
        <source>Remove Picture</source>
        <translation>Quitar la imagen</translation>
    </message>
    <message>
        <source>Locate Texture…</source>
        <translation>Localizar textura…</translation>
    </message>
    <message>
        <source>Present On</source>
        <translation>Presentar en</translation>
    </message>
    <message>
        <source>Test Card</source>
        <translation>Carta de ajuste</translation>
    </message>
    <message>
        <source>Close your right eye. Which letter does your left eye see?</source>
        <translation>Cierre el ojo derecho. ¿Qué letra ve con el izquierdo?</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Colocar</translation>
    </message>
    <message>
        <source>Drag an object or an arrow to move it, a ring to turn it, the square to scale it. Ctrl snaps.</source>
        <translation>Arrastre un objeto o una flecha para moverlo, un aro para girarlo, el cuadrado para escalarlo. Ctrl ajusta a pasos.</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Mover</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Girar</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>Cambiar tamaño</translation>
    </message>
    <message>
        <source>This desktop hides where the window is, so the eyes may be swapped. In full screen (F11) they are exact.</source>
        <translation>Este escritorio oculta la posición de la ventana, así que los ojos pueden estar intercambiados. A pantalla completa (F11) son exactos.</translation>
    </message>
    <message>
        <source>Screen width</source>
        <translation>Ancho de pantalla</translation>
    </message>
    <message>
        <source>The width of the whole screen&apos;s picture, or of a projector&apos;s.</source>
        <translation>El ancho de toda la imagen de la pantalla, o de la del proyector.</translation>
    </message>
    <message>
        <source>Viewing distance</source>
        <translation>Distancia de visión</translation>
    </message>
    <message>
        <source>From your eyes to the screen.</source>
        <translation>De sus ojos a la pantalla.</translation>
    </message>
    <message>
        <source>This is %1 m across, so the cloth takes long to fall. If it is not, undo and set its unit.</source>
        <translation>Mide %1 m de ancho, así que la tela tarda en caer. Si no es así, deshaga y ajuste su unidad.</translation>
    </message>
    <message>
        <source>The file is cut short: it holds less than its header says.</source>
        <translation>El archivo está truncado: contiene menos de lo que indica su cabecera.</translation>
    </message>
    <message>
        <source>To buy</source>
        <translation>Compra</translation>
    </message>
    <message>
        <source>%1, up</source>
        <translation>%1, arriba</translation>
    </message>
    <message>
        <source>As usual for the format</source>
        <translation>El habitual del formato</translation>
    </message>
    <message>
        <source>Carries</source>
        <translation>Soporta</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Manual</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>The lines cross in more places than the %L1 knots that a scene can hold.</source>
        <translation>Las líneas se cruzan en más puntos que los %L1 nudos que admite una escena.</translation>
    </message>
    <message>
        <source>Simulating…</source>
        <translation>Simulando…</translation>
    </message>
    <message>
        <source>Halve a net&apos;s spacing, and keep its size, pose and pins. Can be repeated.</source>
        <translation>Reduce a la mitad la separación de una red y conserva su tamaño, su pose y sus fijaciones. Se puede repetir.</translation>
    </message>
    <message>
        <source>Drawing…</source>
        <translation>Dibujando…</translation>
    </message>
    <message>
        <source>This would replace %1, which the scene is made from. Choose another name.</source>
        <translation>Esto reemplazaría %1, que la escena utiliza. Elige otro nombre.</translation>
    </message>
    <message>
        <source>Could not write the file: the disk is full.</source>
        <translation>No se pudo escribir el archivo: el disco está lleno.</translation>
    </message>
    <message>
        <source>No earlier object of this name holds the file %1.</source>
        <translation>Ningún objeto anterior con este nombre contiene el archivo %1.</translation>
    </message>
    <message>
        <source>It stopped before the film was whole.</source>
        <translation>Se detuvo antes de completar el vídeo.</translation>
    </message>
    <message>
        <source>The film that was written has %L1 of its %L2 pictures.</source>
        <translation>El vídeo escrito tiene %L1 de sus %L2 imágenes.</translation>
    </message>
    <message>
        <source>The keys &quot;%1&quot; and &quot;%2&quot; disagree. Delete one of them.</source>
        <translation>Las claves &quot;%1&quot; y &quot;%2&quot; se contradicen. Borra una de ellas.</translation>
    </message>
    <message>
        <source>The new net does not have the old one&apos;s pins, loads, cuts, groups or pose.</source>
        <translation>La red nueva no tiene las fijaciones, cargas, cortes, grupos ni pose de la anterior.</translation>
    </message>
    <message>
        <source>Classic rubber has no forces. Choose Cord or Fabric to get them.</source>
        <translation>La goma clásica no tiene fuerzas. Elige Cuerda o Tela para obtenerlas.</translation>
    </message>
    <message>
        <source>Sets the columns to the nearest whole mesh. The width is then kept when the spacing changes.</source>
        <translation>Ajusta las columnas a la malla entera más cercana. Después, la anchura se conserva al cambiar la separación.</translation>
    </message>
    <message>
        <source>Sets the rows to the nearest whole mesh. The height is then kept when the spacing changes.</source>
        <translation>Ajusta las filas a la malla entera más cercana. Después, la altura se conserva al cambiar la separación.</translation>
    </message>
    <message>
        <source>At this spacing that makes %L1 knots along one side, and the limit is %L2.</source>
        <translation>Con esta separación salen %L1 nudos en un lado, y el límite es %L2.</translation>
    </message>
    <message>
        <source>Sink per pass</source>
        <translation>Descenso</translation>
    </message>
    <message>
        <source>Auto sink</source>
        <translation>Descenso auto.</translation>
    </message>
    <message>
        <source>A change of shape rescales how far a knot sinks, so that the net hangs much as before. Setting that yourself switches this off.</source>
        <translation>Un cambio de forma reajusta cuánto desciende un nudo, para que la red cuelgue casi como antes. Si fijas ese valor, esto se desactiva.</translation>
    </message>
    <message>
        <source>cloth</source>
        <translation>tela</translation>
    </message>
    <message>
        <source>walk</source>
        <translation>paseo</translation>
    </message>
    <message>
        <source>Pins removed, because they fell on a knot that has one: %L1 (%2)</source>
        <translation>Fijaciones quitadas por caer en un nudo que ya tiene una: %L1 (%2)</translation>
    </message>
    <message>
        <source>Cuts lost, because no new thread crosses them: %L1</source>
        <translation>Cortes perdidos porque ningún hilo nuevo los cruza: %L1</translation>
    </message>
    <message>
        <source>The group &quot;%1&quot; was removed: no new thread lies along it.</source>
        <translation>Se quitó el grupo &quot;%1&quot;: ningún hilo nuevo lo recorre.</translation>
    </message>
    <message>
        <source>The pose does not fit the new shape, so the net lies as built.</source>
        <translation>La pose no encaja en la forma nueva, así que la red queda como se construyó.</translation>
    </message>
    <message>
        <source>Only a net that is built from columns and rows can be refined.</source>
        <translation>Solo se puede refinar una red construida con columnas y filas.</translation>
    </message>
    <message>
        <source>In whole meshes, the sheet is %1 × %2 m.</source>
        <translation>En mallas enteras, la lámina mide %1 × %2 m.</translation>
    </message>
    <message>
        <source>net</source>
        <translation>red</translation>
    </message>
    <message>
        <source>Line width</source>
        <translation>Grosor</translation>
    </message>
    <message>
        <source>per second</source>
        <translation>por s</translation>
    </message>
    <message>
        <source>Colour by</source>
        <translation>Colorear por</translation>
    </message>
    <message>
        <source>Orthographic</source>
        <translation>Ortográfica</translation>
    </message>
    <message>
        <source>Draws without perspective, while stereo is off.</source>
        <translation>Dibuja sin perspectiva mientras el estéreo está desactivado.</translation>
    </message>
    <message>
        <source>Pins and Loads</source>
        <translation>Fijaciones y cargas</translation>
    </message>
    <message>
        <source>Marks pinned and loaded knots in the styles that show no other knots.</source>
        <translation>Marca los nudos fijados y cargados en los estilos que no muestran los demás nudos.</translation>
    </message>
    <message>
        <source>Pins at</source>
        <translation>Centro</translation>
    </message>
    <message>
        <source>The middle of the selected pins. They move together, also when you grab one.</source>
        <translation>El centro de las fijaciones seleccionadas. Se mueven juntas, también al agarrar una.</translation>
    </message>
    <message>
        <source>Shape and pins</source>
        <translation>Forma y fijaciones</translation>
    </message>
    <message>
        <source>Material figures</source>
        <translation>Valores del material</translation>
    </message>
    <message>
        <source>Behaviour</source>
        <translation>Comportamiento</translation>
    </message>
    <message>
        <source>Look and play</source>
        <translation>Aspecto y reproducción</translation>
    </message>
    <message>
        <source>Position and angles</source>
        <translation>Posición y ángulos</translation>
    </message>
    <message>
        <source>Metal %1, roughness %2</source>
        <translation>Metal %1, rugosidad %2</translation>
    </message>
    <message>
        <source>Unlit</source>
        <translation>Sin iluminación</translation>
    </message>
    <message>
        <source>Click a row to light up the meshes that use it.</source>
        <translation>Haz clic en una fila para resaltar las mallas que la usan.</translation>
    </message>
    <message>
        <source>not drawn</source>
        <translation>no se dibuja</translation>
    </message>
    <message>
        <source>unit %1 → %2</source>
        <translation>unidad %1 → %2</translation>
    </message>
    <message>
        <source>border</source>
        <translation>borde</translation>
    </message>
    <message>
        <source>group</source>
        <translation>grupo</translation>
    </message>
    <message>
        <source>Quit Knotwork?</source>
        <translation>¿Salir de Knotwork?</translation>
    </message>
    <message>
        <source>Middle click or I, while dragging</source>
        <translation>Clic central o I, al arrastrar</translation>
    </message>
    <message>
        <source>Pin the knot where it is</source>
        <translation>Fijar el nudo donde está</translation>
    </message>
    <message>
        <source>Left drag on empty space</source>
        <translation>Arrastre izquierdo en el vacío</translation>
    </message>
    <message>
        <source>Middle drag, right drag, Alt + left drag</source>
        <translation>Arrastre central, derecho o Alt + izquierdo</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation>Teclas de flecha</translation>
    </message>
    <message>
        <source>Shift + any way of turning</source>
        <translation>Mayús + cualquier forma de girar</translation>
    </message>
    <message>
        <source>Close or cancel whatever is open, or else ask whether to quit</source>
        <translation>Cerrar o cancelar lo que esté abierto; si no hay nada, preguntar si salir</translation>
    </message>
    <message>
        <source>crate</source>
        <translation>cajón</translation>
    </message>
    <message>
        <source>foot</source>
        <translation>base</translation>
    </message>
    <message>
        <source>stem</source>
        <translation>pie</translation>
    </message>
    <message>
        <source>trefoil</source>
        <translation>trébol</translation>
    </message>
    <message>
        <source>Layered Textures</source>
        <translation>Texturas en capas</translation>
    </message>
    <message>
        <source>A crate that wears four textures at once. Click them in Properties.</source>
        <translation>Un cajón con cuatro texturas a la vez. Haz clic en ellas en Propiedades.</translation>
    </message>
    <message>
        <source>Scenes, models and drawings</source>
        <translation>Escenas, modelos y dibujos</translation>
    </message>
    <message>
        <source>These files exist already. Replace them too?</source>
        <translation>Estos archivos ya existen. ¿Reemplazarlos también?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Activado</translation>
    </message>
    <message>
        <source>Esc leaves full screen</source>
        <translation>Esc sale de la pantalla completa</translation>
    </message>
    <message>
        <source>Keep Its Own Coordinates</source>
        <translation>Conservar sus coordenadas</translation>
    </message>
    <message>
        <source>The model was moved to stand beside the scene.</source>
        <translation>El modelo se movió para quedar junto a la escena.</translation>
    </message>
    <message>
        <source>The model was moved to stand beside the scene, and scaled by %1 to suit it.</source>
        <translation>El modelo se movió junto a la escena y se escaló por %1 para ajustarse a ella.</translation>
    </message>
    <message>
        <source>Refine</source>
        <translation>Refinar</translation>
    </message>
    <message>
        <source>Halves the spacing, and keeps the size, the drape and the pins.</source>
        <translation>Reduce la separación a la mitad y conserva el tamaño, la caída y las fijaciones.</translation>
    </message>
    <message>
        <source>Parallax needs stereo. S switches it on.</source>
        <translation>El paralaje necesita el estéreo. S lo activa.</translation>
    </message>
    <message>
        <source>Drag from one knot, corner or surface to another to measure between them.</source>
        <translation>Arrastra de un nudo, esquina o superficie a otro para medir entre ellos.</translation>
    </message>
    <message>
        <source>Move Pins</source>
        <translation>Mover fijaciones</translation>
    </message>
    <message>
        <source>The group &quot;%1&quot; lost threads to &quot;%2&quot;, which now lies along it.</source>
        <translation>El grupo &quot;%1&quot; perdió hilos en favor de &quot;%2&quot;, que ahora coincide con él.</translation>
    </message>
    <message>
        <source>Auto sink is off, so the finer net will hang lower.</source>
        <translation>El descenso automático está desactivado, así que la red más fina colgará más.</translation>
    </message>
    <message>
        <source>Only a drawing has layers.</source>
        <translation>Solo un dibujo tiene capas.</translation>
    </message>
    <message>
        <source>Only a table or a drawing takes an encoding.</source>
        <translation>Solo una tabla o un dibujo admite una codificación.</translation>
    </message>
    <message>
        <source>Take these layers of a drawing, in place of those that it shows.</source>
        <translation>Toma estas capas de un dibujo, en lugar de las visibles.</translation>
    </message>
    <message>
        <source>The code page of a table that is not Unicode, such as windows-1252.</source>
        <translation>La página de códigos de una tabla que no es Unicode, como windows-1252.</translation>
    </message>
    <message>
        <source>There is no net to settle.</source>
        <translation>No hay ninguna red que asentar.</translation>
    </message>
    <message>
        <source>Bytes after the last triangle left out: %1</source>
        <translation>Bytes omitidos tras el último triángulo: %1</translation>
    </message>
    <message>
        <source>Curves and curved surfaces left out: %1</source>
        <translation>Curvas y superficies curvas omitidas: %1</translation>
    </message>
    <message>
        <source>Faces and edges left out, which make no sense: %1</source>
        <translation>Caras y aristas omitidas por no ser válidas: %1</translation>
    </message>
    <message>
        <source>Beams of a lattice left out: %1</source>
        <translation>Barras de celosía omitidas: %1</translation>
    </message>
    <message>
        <source>The encoding &quot;%1&quot; is not known.</source>
        <translation>No se conoce la codificación &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>The text is not Unicode. Choose its encoding, such as windows-1252 or Shift_JIS, or save it as UTF-8.</source>
        <translation>El texto no es Unicode. Elige su codificación, como windows-1252 o Shift_JIS, o guárdalo como UTF-8.</translation>
    </message>
    <message>
        <source>The text is not in the encoding %1.</source>
        <translation>El texto no está en la codificación %1.</translation>
    </message>
    <message>
        <source>Two columns are headed &quot;%1&quot;.</source>
        <translation>Dos columnas tienen el encabezado &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>Rows left out, which are not anchors: %1 (%2)</source>
        <translation>Filas omitidas por no ser anclajes: %1 (%2)</translation>
    </message>
    <message>
        <source>Row %1, column &quot;%2&quot;</source>
        <translation>Fila %1, columna &quot;%2&quot;</translation>
    </message>
    <message>
        <source>Expected a number, but the cell is empty.</source>
        <translation>Se esperaba un número, pero la celda está vacía.</translation>
    </message>
    <message>
        <source>Expected a number, but found &quot;%1&quot;.</source>
        <translation>Se esperaba un número, pero se encontró &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>Row %1</source>
        <translation>Fila %1</translation>
    </message>
    <message>
        <source>It has %1 cells under %2 headings. Put a number that has a comma in quotes, and give every column a heading.</source>
        <translation>Tiene %1 celdas bajo %2 encabezados. Pon entre comillas los números con coma y da un encabezado a cada columna.</translation>
    </message>
    <message>
        <source>A table can have at most %L1 anchors.</source>
        <translation>Una tabla admite como máximo %L1 anclajes.</translation>
    </message>
    <message>
        <source>The unit &quot;%1&quot; is not known. Write m, cm, mm, ft or in.</source>
        <translation>No se conoce la unidad &quot;%1&quot;. Escribe m, cm, mm, ft o in.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; could mean two things: its mark may be a decimal one, or stand between thousands. Write all numbers with one decimal mark, and nothing between thousands.</source>
        <translation>&quot;%1&quot; puede significar dos cosas: su signo puede ser decimal o separar millares. Escribe todos los números con un mismo signo decimal y sin separar millares.</translation>
    </message>
    <message>
        <source>Layers left out: %1 (%2)</source>
        <translation>Capas omitidas: %1 (%2)</translation>
    </message>
    <message>
        <source>The DXF group %1 should be a number, but is &quot;%2&quot;.</source>
        <translation>El grupo DXF %1 debería ser un número, pero es &quot;%2&quot;.</translation>
    </message>
    <message>
        <source>This is a DWG drawing. Save it as DXF.</source>
        <translation>Es un dibujo DWG. Guárdalo como DXF.</translation>
    </message>
    <message>
        <source>Expected a DXF group code, but found &quot;%1&quot;.</source>
        <translation>Se esperaba un código de grupo DXF, pero se encontró &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>With its blocks, the drawing has more than %L1 parts.</source>
        <translation>Con sus bloques, el dibujo tiene más de %L1 partes.</translation>
    </message>
    <message>
        <source>The block contains itself, or is nested too deeply.</source>
        <translation>El bloque se contiene a sí mismo o está demasiado anidado.</translation>
    </message>
    <message>
        <source>Blocks left out, which are not in the file: %1 (%2)</source>
        <translation>Bloques omitidos por no estar en el archivo: %1 (%2)</translation>
    </message>
    <message>
        <source>Invisible entities left out: %1</source>
        <translation>Entidades invisibles omitidas: %1</translation>
    </message>
    <message>
        <source>Entities in paper space left out: %1</source>
        <translation>Entidades del espacio papel omitidas: %1</translation>
    </message>
    <message>
        <source>Texts left out, which name no point: %1</source>
        <translation>Textos omitidos por no nombrar ningún punto: %1</translation>
    </message>
    <message>
        <source>Lines of the file left out, which make no sense: %1 (the first is &quot;%2&quot;)</source>
        <translation>Líneas del archivo omitidas por no ser válidas: %1 (la primera es &quot;%2&quot;)</translation>
    </message>
    <message>
        <source>The anchors all lie on one line. Give just two for a rope.</source>
        <translation>Todos los anclajes están en una línea. Da solo dos para una cuerda.</translation>
    </message>
    <message>
        <source>Expected from 2 to %L1 anchors, but found %L2.</source>
        <translation>Se esperaban de 2 a %L1 anclajes, pero hay %L2.</translation>
    </message>
    <message>
        <source>The drawing has no lines to make a net of.</source>
        <translation>El dibujo no tiene líneas con las que hacer una red.</translation>
    </message>
    <message>
        <source>No line is longer than the weld distance. Check the unit.</source>
        <translation>Ninguna línea supera la distancia de unión. Comprueba la unidad.</translation>
    </message>
    <message>
        <source>Nothing is drawn in a layer &quot;%1&quot;. Did you mean &quot;%2&quot;?</source>
        <translation>No hay nada dibujado en una capa &quot;%1&quot;. ¿Querías decir &quot;%2&quot;?</translation>
    </message>
    <message>
        <source>The axis that points up in the file. The usual one is Z for DXF, CSV and 3MF, and otherwise Y.</source>
        <translation>El eje que apunta hacia arriba en el archivo. Lo habitual es Z en DXF, CSV y 3MF, e Y en los demás.</translation>
    </message>
    <message>
        <source>Turns the object about x, then about the axis that is up, then about the third.</source>
        <translation>Gira el objeto sobre x, luego sobre el eje vertical y después sobre el tercero.</translation>
    </message>
    <message>
        <source>Where the object&apos;s origin lies.</source>
        <translation>Dónde está el origen del objeto.</translation>
    </message>
    <message>
        <source>The force on each selected knot. A weight is negative along the axis that is up.</source>
        <translation>La fuerza sobre cada nudo seleccionado. Un peso es negativo en el eje vertical.</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Capas</translation>
    </message>
    <message>
        <source>Picture of the file</source>
        <translation>Imagen del archivo</translation>
    </message>
    <message>
        <source>Western European</source>
        <translation>Europa occidental</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>Europa central</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>Cirílico</translation>
    </message>
    <message>
        <source>Greek</source>
        <translation>Griego</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>Turco</translation>
    </message>
    <message>
        <source>Baltic</source>
        <translation>Báltico</translation>
    </message>
    <message>
        <source>Hebrew</source>
        <translation>Hebreo</translation>
    </message>
    <message>
        <source>Arabic</source>
        <translation>Árabe</translation>
    </message>
    <message>
        <source>Thai</source>
        <translation>Tailandés</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>Japonés</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>Coreano</translation>
    </message>
    <message>
        <source>Simplified Chinese</source>
        <translation>Chino simplificado</translation>
    </message>
    <message>
        <source>Traditional Chinese</source>
        <translation>Chino tradicional</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Codificación</translation>
    </message>
    <message>
        <source>The code page in which the file was saved. Choose the one in which the names look right.</source>
        <translation>La página de códigos con que se guardó el archivo. Elige aquella en la que los nombres se lean bien.</translation>
    </message>
    <message>
        <source>Site model</source>
        <translation>Modelo del emplazamiento</translation>
    </message>
    <message>
        <source>Take as</source>
        <translation>Tomar como</translation>
    </message>
    <message>
        <source>A site model only stands beside the nets, and can be a collider.</source>
        <translation>Un modelo del emplazamiento solo acompaña a las redes, y puede ser un obstáculo.</translation>
    </message>
    <message>
        <source>Size: %1 m</source>
        <translation>Tamaño: %1 m</translation>
    </message>
    <message>
        <source>A scene has its own units.</source>
        <translation>Una escena tiene sus propias unidades.</translation>
    </message>
    <message>
        <source>The axis that points up in the file.</source>
        <translation>El eje que apunta hacia arriba en el archivo.</translation>
    </message>
    <message>
        <source>A slicer&apos;s modifiers left out: %1</source>
        <translation>Modificadores del laminador omitidos: %1</translation>
    </message>
    <message>
        <source>Columns left out: %1 (%2)</source>
        <translation>Columnas omitidas: %1 (%2)</translation>
    </message>
    <message>
        <source>No row names all three columns x, y and z, or easting, northing and elevation. Put such headings above the numbers.</source>
        <translation>Ninguna fila nombra las tres columnas x, y, z, ni este, norte y cota. Pon esos encabezados sobre los números.</translation>
    </message>
    <message>
        <source>Entities left out, which give no lines: %1 (%2)</source>
        <translation>Entidades omitidas por no dar líneas: %1 (%2)</translation>
    </message>
    <message>
        <source>Entities taken without their thickness: %1</source>
        <translation>Entidades tomadas sin su altura de objeto: %1</translation>
    </message>
    <message>
        <source>Clipped blocks taken whole: %1</source>
        <translation>Bloques recortados tomados enteros: %1</translation>
    </message>
    <message>
        <source>No point lies on a line, so the corners are pinned.</source>
        <translation>Ningún punto está sobre una línea, así que se fijan las esquinas.</translation>
    </message>
    <message>
        <source>Ends that stop just short of a line: %1. A larger weld distance would tie them.</source>
        <translation>Extremos que casi tocan una línea: %1. Una distancia de unión mayor los ataría.</translation>
    </message>
    <message>
        <source>The drawing states no unit. It was read in metres, and is very large.</source>
        <translation>El dibujo no indica su unidad. Se leyó en metros y es muy grande.</translation>
    </message>
    <message>
        <source>Size: %1 m, read in %2 with %3 up</source>
        <translation>Tamaño: %1 m, leído en %2 con %3 hacia arriba</translation>
    </message>
    <message>
        <source>Materials that no material file describes, drawn plain: %1 (%2)</source>
        <translation>Materiales que ningún archivo de materiales describe, dibujados lisos: %1 (%2)</translation>
    </message>
    <message>
        <source>Parts of the file left out: %1 (%2)</source>
        <translation>Partes del archivo omitidas: %1 (%2)</translation>
    </message>
    <message>
        <source>The table gives two units. Give one for all of it, or one in each heading.</source>
        <translation>La tabla indica dos unidades. Indica una para toda la tabla o una en cada encabezado.</translation>
    </message>
    <message>
        <source>Where it falls, seen from above. The default is the middle.</source>
        <translation>Dónde cae, visto desde arriba. Por defecto, en el centro.</translation>
    </message>
    <message>
        <source>Drop a ball into the nets, and report the peaks.</source>
        <translation>Deja caer una bola en las redes e informa de los picos.</translation>
    </message>
    <message>
        <source>Quick stepping: forces are true only at rest</source>
        <translation>Cálculo rápido: las fuerzas solo son ciertas en reposo</translation>
    </message>
    <message>
        <source>First stop all that swings.</source>
        <translation>Primero detiene todo lo que oscila.</translation>
    </message>
    <message>
        <source>No object is called &quot;%1&quot;. Did you mean &quot;%2&quot;?</source>
        <translation>Ningún objeto se llama &quot;%1&quot;. ¿Querías decir &quot;%2&quot;?</translation>
    </message>
    <message>
        <source>A load has either a &quot;force&quot; or a &quot;mass&quot;, and only a mass can have a &quot;velocity&quot;.</source>
        <translation>Una carga tiene &quot;force&quot; o &quot;mass&quot;, y solo una masa puede tener &quot;velocity&quot;.</translation>
    </message>
    <message>
        <source>The pose is damaged. Delete the key &quot;pose&quot; to start afresh.</source>
        <translation>La pose está dañada. Borra la clave &quot;pose&quot; para empezar de nuevo.</translation>
    </message>
    <message>
        <source>The mass of the ball.</source>
        <translation>La masa de la bola.</translation>
    </message>
    <message>
        <source>The size of the ball.</source>
        <translation>El tamaño de la bola.</translation>
    </message>
    <message>
        <source>How far it falls before it meets the net.</source>
        <translation>Cuánto cae antes de tocar la red.</translation>
    </message>
    <message>
        <source>Anchor rating</source>
        <translation>Resistencia del anclaje</translation>
    </message>
    <message>
        <source>The force at which an anchor fails.</source>
        <translation>La fuerza con la que falla un anclaje.</translation>
    </message>
    <message>
        <source>The ball is rigid, and so are the anchors. Rope stretches in proportion to its load, and knots neither slip nor weaken it. Real knots, wear and sunlight can each halve its strength. This does not replace a physical test.</source>
        <translation>La bola y los anclajes son rígidos. La cuerda se estira en proporción a su carga, y los nudos ni resbalan ni la debilitan. Los nudos reales, el desgaste y el sol pueden, cada uno, reducir su resistencia a la mitad. Esto no sustituye a un ensayo físico.</translation>
    </message>
    <message>
        <source>test ball</source>
        <translation>bola de ensayo</translation>
    </message>
    <message>
        <source>A drop test needs a net of cord or fabric, and no classic net.</source>
        <translation>Un ensayo de caída necesita una red de cuerda o tela, y ninguna red clásica.</translation>
    </message>
    <message>
        <source>A drop test needs gravity.</source>
        <translation>Un ensayo de caída necesita gravedad.</translation>
    </message>
    <message>
        <source>The ball would meet no net there. Choose another spot, or a ball that is larger than the meshes.</source>
        <translation>Ahí la bola no tocaría ninguna red. Elige otro punto o una bola mayor que las mallas.</translation>
    </message>
    <message>
        <source>The ball falls through the net, or off it.</source>
        <translation>La bola atraviesa la red o se sale de ella.</translation>
    </message>
    <message>
        <source>It strikes what lies below.</source>
        <translation>Golpea lo que hay debajo.</translation>
    </message>
    <message>
        <source>A thread breaks.</source>
        <translation>Se rompe un hilo.</translation>
    </message>
    <message>
        <source>An anchor fails.</source>
        <translation>Falla un anclaje.</translation>
    </message>
    <message>
        <source>The net catches the ball.</source>
        <translation>La red detiene la bola.</translation>
    </message>
    <message>
        <source>Fails:</source>
        <translation>No supera el ensayo:</translation>
    </message>
    <message>
        <source>%1, which is %2 % of %3</source>
        <translation>%1, el %2 % de %3</translation>
    </message>
    <message>
        <source>Deepest point</source>
        <translation>Punto más bajo</translation>
    </message>
    <message>
        <source>%1, which is %2 below the net at rest</source>
        <translation>%1, es decir, %2 por debajo de la red en reposo</translation>
    </message>
    <message>
        <source>Clearance left</source>
        <translation>Espacio libre restante</translation>
    </message>
    <message>
        <source>nothing lies below</source>
        <translation>no hay nada debajo</translation>
    </message>
    <message>
        <source>Peak rope force</source>
        <translation>Fuerza máxima en la cuerda</translation>
    </message>
    <message>
        <source>Peak anchor force, at %1</source>
        <translation>Fuerza máxima en un anclaje, en %1</translation>
    </message>
    <message>
        <source>Deceleration</source>
        <translation>Deceleración</translation>
    </message>
    <message>
        <source>%1 m/s², or %2 g</source>
        <translation>%1 m/s², o %2 g</translation>
    </message>
    <message>
        <source>%1 on the floor</source>
        <translation>%1 sobre el suelo</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 contra %2</translation>
    </message>
    <message>
        <source>Quick stepping is set, so masses, bodies and tearing do not follow the real motion. Forces are true only at rest.</source>
        <translation>Está elegido el cálculo rápido, así que las masas, los cuerpos y las roturas no siguen el movimiento real. Las fuerzas solo son ciertas en reposo.</translation>
    </message>
    <message>
        <source>Faithful stepping would take over %L1 substeps a frame, so it is quick, and forces are true only at rest. Use longer threads.</source>
        <translation>El cálculo fiel necesitaría más de %L1 subpasos por fotograma, así que se usa el rápido y las fuerzas solo son ciertas en reposo. Usa hilos más largos.</translation>
    </message>
    <message>
        <source>Threads too light or too short to follow were given %1 g of extra inertia.</source>
        <translation>Los hilos demasiado ligeros o cortos para seguirlos recibieron %1 g de inercia adicional.</translation>
    </message>
    <message>
        <source>Times that knots were stopped, to keep them from passing through something: %L1</source>
        <translation>Veces que se detuvieron nudos para que no atravesaran algo: %L1</translation>
    </message>
    <message>
        <source>knot %1</source>
        <translation>nudo %1</translation>
    </message>
    <message>
        <source>deepest point %1</source>
        <translation>punto más bajo %1</translation>
    </message>
    <message>
        <source>peak tension %1, at most %2 % of a breaking load</source>
        <translation>tensión máxima %1, como mucho el %2 % de una carga de rotura</translation>
    </message>
    <message>
        <source>peak on a pin %1, at %2</source>
        <translation>máximo en una fijación %1, en %2</translation>
    </message>
    <message>
        <source>peak acceleration %1 m/s², or %2 g</source>
        <translation>aceleración máxima %1 m/s², o %2 g</translation>
    </message>
    <message>
        <source>Kinetic</source>
        <translation>Cinética</translation>
    </message>
    <message>
        <source>Elastic</source>
        <translation>Elástica</translation>
    </message>
    <message>
        <source>Potential</source>
        <translation>Potencial</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perdida</translation>
    </message>
    <message>
        <source>Work put in</source>
        <translation>Trabajo aportado</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Rapidez</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>Aceleración</translation>
    </message>
    <message>
        <source>Lowest knot</source>
        <translation>Nudo más bajo</translation>
    </message>
    <message>
        <source>Largest force on a pin</source>
        <translation>Mayor fuerza en una fijación</translation>
    </message>
    <message>
        <source>Force on the pin at knot %1</source>
        <translation>Fuerza en la fijación del nudo %1</translation>
    </message>
    <message>
        <source>Tension of thread %1</source>
        <translation>Tensión del hilo %1</translation>
    </message>
    <message>
        <source>Settled. The forces are in balance to %1 of the weight and loads.</source>
        <translation>En reposo. Las fuerzas están en equilibrio con un error de %1 del peso y las cargas.</translation>
    </message>
    <message>
        <source>Nothing holds it. Put it over a net, or add a floor.</source>
        <translation>Nada lo sostiene. Ponlo sobre una red o añade un suelo.</translation>
    </message>
    <message>
        <source>It does not come to rest.</source>
        <translation>No llega al reposo.</translation>
    </message>
    <message>
        <source>With a mass it is a free body, which falls and collides. Without one it is fixed.</source>
        <translation>Con masa es un cuerpo libre, que cae y choca. Sin ella está fijo.</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>The velocity with which a body starts.</source>
        <translation>La velocidad con la que empieza un cuerpo.</translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation>Rebote</translation>
    </message>
    <message>
        <source>The share of its speed with which a body rebounds from the floor, colliders and other bodies.</source>
        <translation>La parte de su velocidad con la que un cuerpo rebota en el suelo, los obstáculos y otros cuerpos.</translation>
    </message>
    <message>
        <source>A mass that the selected knots share evenly. 0 removes it.</source>
        <translation>Una masa que los nudos seleccionados se reparten por igual. 0 la quita.</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Pérdida</translation>
    </message>
    <message>
        <source>The share of the stretching energy that is lost in one cycle. 0 is perfectly elastic.</source>
        <translation>La parte de la energía de estiramiento que se pierde en un ciclo. 0 es perfectamente elástico.</translation>
    </message>
    <message>
        <source>At most %1 knots of a net can be plotted.</source>
        <translation>Se pueden graficar como mucho %1 nudos de una red.</translation>
    </message>
    <message>
        <source>A pin can ride only on a solid, a model or a net.</source>
        <translation>Una fijación solo puede ir sobre un sólido, un modelo o una red.</translation>
    </message>
    <message>
        <source>A pin on a net needs the key &quot;to&quot;, with a knot of that net. Other pins must not have it.</source>
        <translation>Una fijación sobre una red necesita la clave &quot;to&quot;, con un nudo de esa red. Las demás no deben tenerla.</translation>
    </message>
    <message>
        <source>A knot cannot be tied to itself.</source>
        <translation>Un nudo no se puede atar a sí mismo.</translation>
    </message>
    <message>
        <source>Coulomb&apos;s coefficient of friction between all things that touch.</source>
        <translation>El coeficiente de rozamiento de Coulomb entre todo lo que se toca.</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>Faithful</source>
        <translation>Fiel</translation>
    </message>
    <message>
        <source>Quick</source>
        <translation>Rápido</translation>
    </message>
    <message>
        <source>Stepping</source>
        <translation>Cálculo</translation>
    </message>
    <message>
        <source>Faithful stepping follows the real motion. Quick stepping is for very fine, stiff nets, and is true only at rest.</source>
        <translation>El cálculo fiel sigue el movimiento real. El rápido es para redes muy finas y rígidas, y solo es cierto en reposo.</translation>
    </message>
    <message>
        <source>Cord and fabric take the substeps that they need. When off, they take one quick substep for each iteration.</source>
        <translation>La cuerda y la tela dan los subpasos que necesitan. Si se desactiva, dan un subpaso rápido por iteración.</translation>
    </message>
    <message>
        <source>Slows everything that moves, beyond what the air and the materials do.</source>
        <translation>Frena todo lo que se mueve, además de lo que frenan el aire y los materiales.</translation>
    </message>
    <message>
        <source>Air</source>
        <translation>Aire</translation>
    </message>
    <message>
        <source>The density of the air. 0 is a vacuum.</source>
        <translation>La densidad del aire. 0 es el vacío.</translation>
    </message>
    <message>
        <source>The velocity of the air, which pushes cord, fabric and bodies.</source>
        <translation>La velocidad del aire, que empuja la cuerda, la tela y los cuerpos.</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nada</translation>
    </message>
    <message>
        <source>Tied to</source>
        <translation>Atado a</translation>
    </message>
    <message>
        <source>Pins the knots to a solid or a model, so that they move with it, or to the nearest knots of another net.</source>
        <translation>Fija los nudos a un sólido o un modelo, para que se muevan con él, o a los nudos más cercanos de otra red.</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>Graficar</translation>
    </message>
    <message>
        <source>Results plots these knots, their pins and the threads between them over time.</source>
        <translation>Resultados grafica en el tiempo estos nudos, sus fijaciones y los hilos entre ellos.</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Energía</translation>
    </message>
    <message>
        <source>Run the scene to see its peaks and its energy. To plot a knot, a pin or a thread, select its knots and tick Plot.</source>
        <translation>Ejecuta la escena para ver sus picos y su energía. Para graficar un nudo, una fijación o un hilo, selecciona sus nudos y marca Graficar.</translation>
    </message>
    <message>
        <source>Only faithful stepping of cord, fabric and bodies has peaks and energy.</source>
        <translation>Solo el cálculo fiel de cuerda, tela y cuerpos tiene picos y energía.</translation>
    </message>
    <message>
        <source>At Rest</source>
        <translation>En reposo</translation>
    </message>
    <message>
        <source>In Motion</source>
        <translation>En movimiento</translation>
    </message>
    <message>
        <source>Drop Test…</source>
        <translation>Ensayo de caída…</translation>
    </message>
    <message>
        <source>Motion over Time</source>
        <translation>Movimiento en el tiempo</translation>
    </message>
    <message>
        <source>bed</source>
        <translation>lona</translation>
    </message>
    <message>
        <source>chain</source>
        <translation>cadena</translation>
    </message>
    <message>
        <source>cord</source>
        <translation>cordel</translation>
    </message>
    <message>
        <source>crossbar</source>
        <translation>larguero</translation>
    </message>
    <message>
        <source>flag</source>
        <translation>bandera</translation>
    </message>
    <message>
        <source>frame</source>
        <translation>marco</translation>
    </message>
    <message>
        <source>hammock</source>
        <translation>hamaca</translation>
    </message>
    <message>
        <source>post</source>
        <translation>poste</translation>
    </message>
    <message>
        <source>rope</source>
        <translation>cuerda</translation>
    </message>
    <message>
        <source>top</source>
        <translation>tablero</translation>
    </message>
    <message>
        <source>Safety Net</source>
        <translation>Red de seguridad</translation>
    </message>
    <message>
        <source>A net catches 100 kg. Results has the peaks.</source>
        <translation>Una red detiene 100 kg. Los picos están en Resultados.</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Portería</translation>
    </message>
    <message>
        <source>A football flies into the net. Grab it and throw it again.</source>
        <translation>Un balón vuela a la red. Agárralo y vuelve a lanzarlo.</translation>
    </message>
    <message>
        <source>Trampoline</source>
        <translation>Cama elástica</translation>
    </message>
    <message>
        <source>A ball of 60 kg bounces on taut fabric.</source>
        <translation>Una bola de 60 kg rebota en una tela tensa.</translation>
    </message>
    <message>
        <source>Pendulum</source>
        <translation>Péndulo</translation>
    </message>
    <message>
        <source>1 kg on 1 m of cord. Results plots its energy.</source>
        <translation>1 kg en 1 m de cuerda. Resultados grafica su energía.</translation>
    </message>
    <message>
        <source>Wave on a Rope</source>
        <translation>Onda en una cuerda</translation>
    </message>
    <message>
        <source>A pluck splits in two, and each half comes back upside down.</source>
        <translation>Un pulso se divide en dos, y cada mitad vuelve invertida.</translation>
    </message>
    <message>
        <source>Hanging Chain</source>
        <translation>Cadena colgante</translation>
    </message>
    <message>
        <source>A chain falls into a catenary.</source>
        <translation>Una cadena cae hasta formar una catenaria.</translation>
    </message>
    <message>
        <source>Run the scene first.</source>
        <translation>Ejecuta primero la escena.</translation>
    </message>
    <message>
        <source>Spot, %1</source>
        <translation>Punto, %1</translation>
    </message>
    <message>
        <source>Where it falls, seen from above. Selected knots set this.</source>
        <translation>Dónde cae, visto desde arriba. Los nudos seleccionados lo determinan.</translation>
    </message>
    <message>
        <source>load</source>
        <translation>carga</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>A mass has weight and inertia. A force stays the same however the knot moves.</source>
        <translation>Una masa tiene peso e inercia. Una fuerza no cambia, se mueva como se mueva el nudo.</translation>
    </message>
    <message>
        <source>Add Load</source>
        <translation>Añadir carga</translation>
    </message>
    <message>
        <source>Drop Test</source>
        <translation>Ensayo de caída</translation>
    </message>
    <message>
        <source>ball</source>
        <translation>bola</translation>
    </message>
    <message>
        <source>Add Load…</source>
        <translation>Añadir carga…</translation>
    </message>
    <message>
        <source>Falling Ball</source>
        <translation>Bola que cae</translation>
    </message>
    <message>
        <source>Calm</source>
        <translation>Calmar</translation>
    </message>
    <message>
        <source>Stops all that swings.</source>
        <translation>Detiene todo lo que oscila.</translation>
    </message>
    <message>
        <source>Calming</source>
        <translation>Calmando</translation>
    </message>
    <message>
        <source>Knots stopped at contacts: %L1</source>
        <translation>Nudos detenidos en contactos: %L1</translation>
    </message>
    <message>
        <source>Extra inertia: %1 g</source>
        <translation>Inercia adicional: %1 g</translation>
    </message>
    <message>
        <source>Move Body</source>
        <translation>Mover cuerpo</translation>
    </message>
    <message>
        <source>Drag a knot or a body to pull it, or empty space to turn. Middle click pins, the wheel zooms.</source>
        <translation>Arrastra un nudo o un cuerpo para tirar de él, o el espacio vacío para girar. El clic central fija y la rueda acerca.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is in the way of the falling ball. Choose another spot, or remove it.</source>
        <translation>«%1» está en el camino de la bola. Elige otro punto o quítalo.</translation>
    </message>
    <message>
        <source>Calm has damped part of this run.</source>
        <translation>Calmar ha amortiguado parte de esta simulación.</translation>
    </message>
    <message>
        <source>For the test, damping is now 0 and stepping faithful. Undo brings your settings back.</source>
        <translation>Para el ensayo, la amortiguación es ahora 0 y el cálculo, fiel. Deshacer recupera tus ajustes.</translation>
    </message>
    <message>
        <source>It strikes an anchor, or something else that is rigid.</source>
        <translation>Golpea un anclaje u otra cosa rígida.</translation>
    </message>
    <message>
        <source>A body was inside a net, and was pushed out. The peaks include that push, so start it clear.</source>
        <translation>Un cuerpo estaba dentro de una red y fue expulsado. Los picos incluyen ese empuje; haz que empiece fuera.</translation>
    </message>
    <message>
        <source>A body struck a pin. Both are rigid, so the peak force there means nothing.</source>
        <translation>Un cuerpo golpeó una fijación. Ambos son rígidos, así que la fuerza máxima allí no significa nada.</translation>
    </message>
    <message>
        <source>A body was inside a net</source>
        <translation>Un cuerpo estaba dentro de una red</translation>
    </message>
    <message>
        <source>Only a net of cord can be given a tension.</source>
        <translation>Solo una red de cuerda puede tener una tensión.</translation>
    </message>
    <message>
        <source>Find the least tension at which the net sags no more than this under its loads.</source>
        <translation>Busca la menor tensión con la que la flecha de la red cargada no pasa de este valor.</translation>
    </message>
    <message>
        <source>Largest push in a bar</source>
        <translation>Mayor compresión en una barra</translation>
    </message>
    <message>
        <source>Most of a breaking or buckling load</source>
        <translation>Mayor parte de una carga de rotura o de pandeo</translation>
    </message>
    <message>
        <source>Bars</source>
        <translation>Barras</translation>
    </message>
    <message>
        <source>Used</source>
        <translation>Uso</translation>
    </message>
    <message>
        <source>Buckles at</source>
        <translation>Pandea con</translation>
    </message>
    <message>
        <source>Quick stepping is set, but bars and rings are always stepped faithfully.</source>
        <translation>Está elegido el avance rápido, pero las barras y las anillas siempre avanzan de forma fiel.</translation>
    </message>
    <message>
        <source>No lengths give the ropes the tension that is set, so they are cut as if they stayed as built. Settle shows where.</source>
        <translation>Ninguna longitud da a las cuerdas la tensión indicada, así que se cortan como si conservaran su forma inicial. Asentar muestra dónde.</translation>
    </message>
    <message>
        <source>At a tension of %1 N it sags %2 m under its loads.</source>
        <translation>Con una tensión de %1 N, su flecha bajo carga es de %2 m.</translation>
    </message>
    <message>
        <source>Largest sag</source>
        <translation>Flecha máxima</translation>
    </message>
    <message>
        <source>The part with knot %1 slides away, since all of its pins slide the way that it is pulled. Fix one of them.</source>
        <translation>La parte con el nudo %1 se escapa, porque todas sus fijaciones deslizan hacia donde se tira de ella. Inmoviliza una.</translation>
    </message>
    <message>
        <source>The bar at knot %1 topples. Guy it on all sides, or shorten its guys.</source>
        <translation>La barra del nudo %1 se cae. Ponle vientos por todos los lados o acórtalos.</translation>
    </message>
    <message>
        <source>The bar at knot %1 is part of a mechanism: it can move without any force. Brace it, or tighten its ropes.</source>
        <translation>La barra del nudo %1 forma parte de un mecanismo: puede moverse sin fuerza alguna. Arriéstrala o tensa sus cuerdas.</translation>
    </message>
    <message>
        <source>It flutters in this wind, most of all at knot %1, and has no rest shape. Tighten it there, or run it to see the peaks.</source>
        <translation>Con este viento flamea, sobre todo en el nudo %1, y no tiene forma de reposo. Ténsala ahí o ejecútala para ver los picos.</translation>
    </message>
    <message>
        <source>No rest shape was found. The forces are furthest from balance at knot %1. Run it to see what moves, and settle from there.</source>
        <translation>No se encontró una forma de reposo. El mayor desequilibrio está en el nudo %1. Ejecútala para ver qué se mueve y asienta desde ahí.</translation>
    </message>
    <message>
        <source>The bar from knot %1 to %2 buckles: it is pushed with %3 N, and Euler&apos;s load is %4 N. Make it thicker or shorter.</source>
        <translation>La barra del nudo %1 al %2 pandea: soporta %3 N de compresión y la carga de Euler es de %4 N. Hazla más gruesa o más corta.</translation>
    </message>
    <message>
        <source>The bar from knot %1 to %2 is overloaded, at %3 % of its strength. Make it thicker.</source>
        <translation>La barra del nudo %1 al %2 está sobrecargada, al %3 % de su resistencia. Hazla más gruesa.</translation>
    </message>
    <message>
        <source>Steel</source>
        <translation>Acero</translation>
    </message>
    <message>
        <source>Aluminium</source>
        <translation>Aluminio</translation>
    </message>
    <message>
        <source>Timber</source>
        <translation>Madera</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Pared</translation>
    </message>
    <message>
        <source>The thickness of a tube&apos;s wall. When off, it is a solid rod.</source>
        <translation>El espesor de la pared del tubo. Si se desactiva, es una barra maciza.</translation>
    </message>
    <message>
        <source>EI: the bending rigidity, from which the load at which it buckles follows.</source>
        <translation>EI: la rigidez a flexión, de la que sale la carga de pandeo.</translation>
    </message>
    <message>
        <source>Bar&apos;s name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>What the list of bars calls it.</source>
        <translation>Cómo se llama en la lista de barras.</translation>
    </message>
    <message>
        <source>%1, %2 mm</source>
        <translation>%1, %2 mm</translation>
    </message>
    <message>
        <source>Nylon rope</source>
        <translation>Cuerda de nailon</translation>
    </message>
    <message>
        <source>Polyester rope</source>
        <translation>Cuerda de poliéster</translation>
    </message>
    <message>
        <source>HMPE rope</source>
        <translation>Cuerda de HMPE</translation>
    </message>
    <message>
        <source>Wire rope, 7 × 19</source>
        <translation>Cable de acero, 7 × 19</translation>
    </message>
    <message>
        <source>The stretch that a data sheet gives at a share of the breaking load. It sets the stiffness.</source>
        <translation>El alargamiento que la ficha técnica da para una parte de la carga de rotura. Determina la rigidez.</translation>
    </message>
    <message>
        <source>At share of break</source>
        <translation>A esta parte de la rotura</translation>
    </message>
    <message>
        <source>The share of the breaking load at which it stretches that much.</source>
        <translation>La parte de la carga de rotura con la que se alarga tanto.</translation>
    </message>
    <message>
        <source>Rope&apos;s name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>What the list of rope to buy calls it. The window remembers a rope that has a name.</source>
        <translation>Cómo se llama en la lista de compra. La ventana recuerda las cuerdas con nombre.</translation>
    </message>
    <message>
        <source>In place of slack: each rope of cord is cut so that this is its largest tension under the net&apos;s own weight.</source>
        <translation>En lugar de la holgura: cada cuerda se corta para que esta sea su mayor tensión bajo el peso propio de la red.</translation>
    </message>
    <message>
        <source>Own material</source>
        <translation>Material propio</translation>
    </message>
    <message>
        <source>Gives the group another rope and slack than the rest of the net, or makes it bars.</source>
        <translation>Da al grupo otra cuerda y otra holgura que al resto de la red, o lo convierte en barras.</translation>
    </message>
    <message>
        <source>Bar</source>
        <translation>Barra</translation>
    </message>
    <message>
        <source>Cord only pulls. A bar pushes too.</source>
        <translation>La cuerda solo tira. Una barra también empuja.</translation>
    </message>
    <message>
        <source>Rings removed, because the new shape has no thread for them: %L1</source>
        <translation>Anillas quitadas porque la nueva forma no tiene hilo para ellas: %L1</translation>
    </message>
    <message>
        <source>rigging</source>
        <translation>aparejo</translation>
    </message>
    <message>
        <source>bars</source>
        <translation>barras</translation>
    </message>
    <message>
        <source>The net has no other rope that knot %1 could ride along.</source>
        <translation>La red no tiene otra cuerda por la que pueda correr el nudo %1.</translation>
    </message>
    <message>
        <source>The two ends lie at the same place.</source>
        <translation>Los dos extremos están en el mismo sitio.</translation>
    </message>
    <message>
        <source>Ring&apos;s friction</source>
        <translation>Rozamiento de la anilla</translation>
    </message>
    <message>
        <source>Between the ring and its rope: about 0.02 for a good pulley, and 0.2 for a plain ring.</source>
        <translation>Entre la anilla y su cuerda: alrededor de 0,02 para una buena polea y 0,2 para una anilla simple.</translation>
    </message>
    <message>
        <source>A pin that is tied to something cannot slide.</source>
        <translation>Una fijación atada a algo no puede deslizar.</translation>
    </message>
    <message>
        <source>A pin slides along one direction that is not zero, or in the plane of two that differ.</source>
        <translation>Una fijación desliza en una dirección no nula, o en el plano de dos distintas.</translation>
    </message>
    <message>
        <source>A net can have at most %L1 rings.</source>
        <translation>Una red puede tener como máximo %L1 anillas.</translation>
    </message>
    <message>
        <source>Knot %1 is an end of thread %2, so it cannot ride along it. Give the ring a knot of its own.</source>
        <translation>El nudo %1 es un extremo del hilo %2, así que no puede correr por él. Da a la anilla un nudo propio.</translation>
    </message>
    <message>
        <source>A ring rides along rope, and thread %1 is a bar. Use a pin that slides.</source>
        <translation>Una anilla corre por una cuerda, y el hilo %1 es una barra. Usa una fijación deslizante.</translation>
    </message>
    <message>
        <source>At most %L1 rings can start on one thread.</source>
        <translation>En un hilo pueden empezar como máximo %L1 anillas.</translation>
    </message>
    <message>
        <source>edges</source>
        <translation>aristas</translation>
    </message>
    <message>
        <source>mast</source>
        <translation>mástil</translation>
    </message>
    <message>
        <source>The gap leaves no room in the frame for a mesh.</source>
        <translation>La separación no deja sitio en el marco para una malla.</translation>
    </message>
    <message>
        <source>In whole meshes, the net does not fit in the frame. Widen the gap.</source>
        <translation>En mallas enteras, la red no cabe en el marco. Aumenta la separación.</translation>
    </message>
    <message>
        <source>lacing</source>
        <translation>lazada</translation>
    </message>
    <message>
        <source>The length of the mast.</source>
        <translation>La longitud del mástil.</translation>
    </message>
    <message>
        <source>The distance between neighbouring anchors.</source>
        <translation>La distancia entre anclajes vecinos.</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Niveles</translation>
    </message>
    <message>
        <source>The ropes that run level round it.</source>
        <translation>Las cuerdas horizontales que la rodean.</translation>
    </message>
    <message>
        <source>Meshes</source>
        <translation>Mallas</translation>
    </message>
    <message>
        <source>The meshes across each face.</source>
        <translation>Las mallas a lo ancho de cada cara.</translation>
    </message>
    <message>
        <source>The size of the frame, from eye to eye.</source>
        <translation>El tamaño del marco, de cáncamo a cáncamo.</translation>
    </message>
    <message>
        <source>Gap</source>
        <translation>Separación</translation>
    </message>
    <message>
        <source>The room for the lacing, between the frame and the net.</source>
        <translation>El espacio para la lazada, entre el marco y la red.</translation>
    </message>
    <message>
        <source>Eyes every</source>
        <translation>Cáncamos cada</translation>
    </message>
    <message>
        <source>The distance between the frame&apos;s eyes.</source>
        <translation>La distancia entre los cáncamos del marco.</translation>
    </message>
    <message>
        <source>My ropes</source>
        <translation>Mis cuerdas</translation>
    </message>
    <message>
        <source>The ropes that you have named. Deleting a rope&apos;s name takes it off this list.</source>
        <translation>Las cuerdas a las que has puesto nombre. Al borrar el nombre, la cuerda sale de esta lista.</translation>
    </message>
    <message>
        <source>No</source>
        <translation>No</translation>
    </message>
    <message>
        <source>On a line</source>
        <translation>En una línea</translation>
    </message>
    <message>
        <source>In a plane</source>
        <translation>En un plano</translation>
    </message>
    <message>
        <source>Slides</source>
        <translation>Desliza</translation>
    </message>
    <message>
        <source>The pin moves freely along a rail, or in a plane.</source>
        <translation>La fijación se mueve libremente por un raíl o en un plano.</translation>
    </message>
    <message>
        <source>Along</source>
        <translation>A lo largo de</translation>
    </message>
    <message>
        <source>Plane faces</source>
        <translation>Normal del plano</translation>
    </message>
    <message>
        <source>The direction of the rail, or the one at right angles to the plane.</source>
        <translation>La dirección del raíl, o la perpendicular al plano.</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>Anilla</translation>
    </message>
    <message>
        <source>The rope that runs through the knot slides through it, as through a pulley. A knot at a rope&apos;s end rides along the nearest other rope.</source>
        <translation>La cuerda que pasa por el nudo corre por él, como por una polea. Un nudo en el extremo de una cuerda corre por la otra cuerda más cercana.</translation>
    </message>
    <message>
        <source>Find Tension for a Sag…</source>
        <translation>Buscar la tensión para una flecha…</translation>
    </message>
    <message>
        <source>List of Bars</source>
        <translation>Lista de barras</translation>
    </message>
    <message>
        <source>tensegrity</source>
        <translation>tensegridad</translation>
    </message>
    <message>
        <source>zipline</source>
        <translation>tirolina</translation>
    </message>
    <message>
        <source>Play Pyramid</source>
        <translation>Pirámide de juego</translation>
    </message>
    <message>
        <source>A mast, four edge ropes at 3 kN, and three children.</source>
        <translation>Un mástil, cuatro cuerdas de arista a 3 kN y tres niños.</translation>
    </message>
    <message>
        <source>Zipline</source>
        <translation>Tirolina</translation>
    </message>
    <message>
        <source>80 kg roll down 30 m of wire rope between two masts.</source>
        <translation>80 kg bajan por 30 m de cable entre dos mástiles.</translation>
    </message>
    <message>
        <source>Tensegrity</source>
        <translation>Tensegridad</translation>
    </message>
    <message>
        <source>Three bars that do not touch, held by nine ropes.</source>
        <translation>Tres barras que no se tocan, sujetas por nueve cuerdas.</translation>
    </message>
    <message>
        <source>Loft Net</source>
        <translation>Red de altillo</translation>
    </message>
    <message>
        <source>pyramid</source>
        <translation>pirámide</translation>
    </message>
    <message>
        <source>Laced Net</source>
        <translation>Red enlazada</translation>
    </message>
    <message>
        <source>Finds the least tension at which the net sags no more than this under its loads of %1.</source>
        <translation>Busca la menor tensión con la que la flecha de la red no pasa de este valor bajo sus cargas de %1.</translation>
    </message>
    <message>
        <source>The net has no loads, so this is its sag under its own weight. To add one, select a knot first.</source>
        <translation>La red no tiene cargas, así que esta es su flecha bajo su propio peso. Para añadir una, selecciona antes un nudo.</translation>
    </message>
    <message>
        <source>Tension for a Sag</source>
        <translation>Tensión para una flecha</translation>
    </message>
    <message>
        <source>Delete Selected Knots</source>
        <translation>Eliminar los nudos seleccionados</translation>
    </message>
    <message>
        <source>Play Pyramid…</source>
        <translation>Pirámide de juego…</translation>
    </message>
    <message>
        <source>Laced Net…</source>
        <translation>Red enlazada…</translation>
    </message>
    <message>
        <source>Click where it starts and where it ends, or type its length and press Enter. With Shift, a point lies in the air.</source>
        <translation>Haz clic donde empieza y donde acaba, o escribe su longitud y pulsa Intro. Con Mayús, el punto queda en el aire.</translation>
    </message>
    <message>
        <source>Draw Rope</source>
        <translation>Dibujar cuerda</translation>
    </message>
    <message>
        <source>Draw Bar</source>
        <translation>Dibujar barra</translation>
    </message>
    <message>
        <source>Compression</source>
        <translation>Compresión</translation>
    </message>
    <message>
        <source>On a thread</source>
        <translation>En un hilo</translation>
    </message>
    <message>
        <source>Upright</source>
        <translation>Vertical</translation>
    </message>
    <message>
        <source>Along %1</source>
        <translation>A lo largo de %1</translation>
    </message>
    <message>
        <source>Pinned on %1</source>
        <translation>Fijado en %1</translation>
    </message>
    <message>
        <source>In the air</source>
        <translation>En el aire</translation>
    </message>
    <message>
        <source>Pinned on the ground</source>
        <translation>Fijado al suelo</translation>
    </message>
    <message>
        <source>Compression %1 N</source>
        <translation>Compresión %1 N</translation>
    </message>
    <message>
        <source>A new group needs the key &quot;threads&quot;. The groups so far are: %1.</source>
        <translation>Un grupo nuevo necesita la clave &quot;threads&quot;. Los grupos que ya hay son: %1.</translation>
    </message>
    <message>
        <source>No tension that it can bear keeps its sag within %1 m. Take stiffer or stronger rope, or allow more sag.</source>
        <translation>Ninguna tensión que pueda soportar mantiene su flecha dentro de %1 m. Use una cuerda más rígida o más fuerte, o permita más flecha.</translation>
    </message>
    <message>
        <source>At a tension of %1 N it sags %2 m with its riders half way along.</source>
        <translation>Con una tensión de %1 N tiene una flecha de %2 m con sus cargas deslizantes a medio camino.</translation>
    </message>
    <message>
        <source>No length gives the rope with knots %1 and %2 its tension. A free edge needs a group with a far greater tension, a heavy rope more tension, and a loose end slack.</source>
        <translation>Ninguna longitud da su tensión a la cuerda de los nudos %1 y %2. Un borde libre necesita un grupo con mucha más tensión; una cuerda pesada, más tensión; y un extremo suelto, holgura.</translation>
    </message>
    <message>
        <source>So that its bars stay as built, only the tautest rope has the tension that is set. The others have what balances it.</source>
        <translation>Para que sus barras queden como se construyeron, solo la cuerda más tensa tiene la tensión indicada. Las demás tienen la que la equilibra.</translation>
    </message>
    <message>
        <source>Its ropes are cut as if what it touches or is tied to neither gave nor pushed. Check their tensions.</source>
        <translation>Sus cuerdas se cortan como si lo que toca o a lo que está atada no cediera ni empujara. Compruebe sus tensiones.</translation>
    </message>
    <message>
        <source>A net with rings cannot have self collision, which would jam them.</source>
        <translation>Una red con anillas no puede tener autocolisión, que las atascaría.</translation>
    </message>
    <message>
        <source>Tension and cutting</source>
        <translation>Tensión y corte</translation>
    </message>
    <message>
        <source>Settle only this load case, and give its shape and forces.</source>
        <translation>Asienta solo este caso de carga y da su forma y sus fuerzas.</translation>
    </message>
    <message>
        <source>There is no net called &quot;%1&quot;. Did you mean &quot;%2&quot;?</source>
        <translation>No hay ninguna red llamada «%1». ¿Querías decir «%2»?</translation>
    </message>
    <message>
        <source>A case can have only one roving mass on each net. Add the masses, or make a case for each.</source>
        <translation>Un caso solo puede tener una masa móvil en cada red. Suma las masas o crea un caso para cada una.</translation>
    </message>
    <message>
        <source>Only a roving mass has a spread. Give each knot its share of this one.</source>
        <translation>Solo una masa móvil tiene reparto. Da a cada nudo su parte de esta.</translation>
    </message>
    <message>
        <source>A key starts with world, view, checks, project or an object&apos;s name, and a dot. Did you mean &quot;%1&quot;?</source>
        <translation>Una clave empieza por world, view, checks, project o el nombre de un objeto, y un punto. ¿Querías decir «%1»?</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Autor</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>Revision</source>
        <translation>Revisión</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Página</translation>
    </message>
    <message>
        <source>and %L1 more</source>
        <translation>y %L1 más</translation>
    </message>
    <message>
        <source>World</source>
        <translation>Mundo</translation>
    </message>
    <message>
        <source>Knots: %L1; threads: %L2; cut: %L3</source>
        <translation>Nudos: %L1; hilos: %L2; cortados: %L3</translation>
    </message>
    <message>
        <source>Threads: %L1</source>
        <translation>Hilos: %L1</translation>
    </message>
    <message>
        <source>Over</source>
        <translation>Sobre</translation>
    </message>
    <message>
        <source>Places tried: %L1</source>
        <translation>Lugares probados: %L1</translation>
    </message>
    <message>
        <source>in the middle</source>
        <translation>en el centro</translation>
    </message>
    <message>
        <source>Case</source>
        <translation>Caso</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>sí</translation>
    </message>
    <message>
        <source>no</source>
        <translation>no</translation>
    </message>
    <message>
        <source>%1 at %2, on knot %3</source>
        <translation>%1 en %2, en el nudo %3</translation>
    </message>
    <message>
        <source>%1 at %2, on knots %3</source>
        <translation>%1 en %2, en los nudos %3</translation>
    </message>
    <message>
        <source>The pin at knot %1 slides along %2</source>
        <translation>La fijación del nudo %1 se desliza según %2</translation>
    </message>
    <message>
        <source>The pin at knot %1 is tied to %2</source>
        <translation>La fijación del nudo %1 está atada a %2</translation>
    </message>
    <message>
        <source>Rings: %L1, each with a friction of %2</source>
        <translation>Anillas: %L1, cada una con un rozamiento de %2</translation>
    </message>
    <message>
        <source>Rigging</source>
        <translation>Aparejo</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>Datos de partida</translation>
    </message>
    <message>
        <source>Solved by Knotwork %1.</source>
        <translation>Resuelto con Knotwork %1.</translation>
    </message>
    <message>
        <source>The design, with every knot but without models, is attached to this PDF as design.knotwork.</source>
        <translation>El diseño, con todos sus nudos pero sin modelos, va adjunto a este PDF como design.knotwork.</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Método</translation>
    </message>
    <message>
        <source>Limits of the model</source>
        <translation>Límites del modelo</translation>
    </message>
    <message>
        <source>Rope stretches in proportion to its load and does not creep. Knots neither slip nor weaken it, and anchors do not yield. Real knots, wear and sunlight can each halve a rope&apos;s strength. Loads are as given, without factors, and at rest except in a drop test: a jump or a fall causes many times the force of the same weight.</source>
        <translation>La cuerda se estira en proporción a su carga y no tiene fluencia. Los nudos ni resbalan ni la debilitan, y los anclajes no ceden. Los nudos reales, el desgaste y el sol pueden, cada uno, reducir a la mitad la resistencia de una cuerda. Las cargas son las dadas, sin coeficientes, y estáticas salvo en un ensayo de caída: un salto o una caída causa muchas veces la fuerza del mismo peso.</translation>
    </message>
    <message>
        <source>Bars are straight and pin-ended, and buckle at Euler&apos;s load.</source>
        <translation>Las barras son rectas y articuladas, y pandean con la carga de Euler.</translation>
    </message>
    <message>
        <source>A roving mass stands on knots. Each force is the largest of the places that were tried.</source>
        <translation>Una masa móvil se apoya en nudos. Cada fuerza es la mayor de los lugares probados.</translation>
    </message>
    <message>
        <source>A dropped ball is rigid, and does not replace a physical test.</source>
        <translation>La bola que cae es rígida y no sustituye a un ensayo físico.</translation>
    </message>
    <message>
        <source>Clearance is that of the ropes, without what hangs from them, and not where they run down to an anchor.</source>
        <translation>La distancia libre es la de las cuerdas, sin lo que cuelga de ellas ni los tramos que bajan a un anclaje.</translation>
    </message>
    <message>
        <source>A rope that is cut 1 mm wrong may change its tension by up to %1.</source>
        <translation>Un error de 1 mm al cortar una cuerda puede cambiar su tensión hasta en %1.</translation>
    </message>
    <message>
        <source>Have anything that carries people checked by an engineer.</source>
        <translation>Haz que un ingeniero revise todo lo que sostenga a personas.</translation>
    </message>
    <message>
        <source>These are the forces on the anchors, each in its worst case and without a safety factor.</source>
        <translation>Son las fuerzas sobre los anclajes, cada una en su peor caso y sin coeficiente de seguridad.</translation>
    </message>
    <message>
        <source>Bill of materials</source>
        <translation>Lista de materiales</translation>
    </message>
    <message>
        <source>Shop Drawing</source>
        <translation>Plano de taller</translation>
    </message>
    <message>
        <source>cut %1</source>
        <translation>cortar %1</translation>
    </message>
    <message>
        <source>up to %1</source>
        <translation>hasta %1</translation>
    </message>
    <message>
        <source>%1 equal steps to %2</source>
        <translation>%1 pasos iguales hasta %2</translation>
    </message>
    <message>
        <source>Ropes to cut</source>
        <translation>Cuerdas que cortar</translation>
    </message>
    <message>
        <source>Marks are in %1 from the cut end, on rope without tension. They show where it is tied. The sketches are not to scale.</source>
        <translation>Las marcas van en %1 desde el extremo cortado, con la cuerda sin tensión. Indican dónde se ata. Los croquis no están a escala.</translation>
    </message>
    <message>
        <source>Sag</source>
        <translation>Flecha</translation>
    </message>
    <message>
        <source>Plan and elevations, at 1:%1</source>
        <translation>Planta y alzados, a 1:%1</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>Planta</translation>
    </message>
    <message>
        <source>Dimensions are in %1, as it hangs under its own loads. Print at actual size.</source>
        <translation>Las cotas van en %1, tal como cuelga con sus cargas propias. Imprime a tamaño real.</translation>
    </message>
    <message>
        <source>The floor is at a height of %1.</source>
        <translation>El suelo está a una altura de %1.</translation>
    </message>
    <message>
        <source>The orange shape is the deepest sag, in the case %1.</source>
        <translation>La forma naranja es la flecha máxima, en el caso %1.</translation>
    </message>
    <message>
        <source>Each rope&apos;s type stands nearer to the end that its marks count from.</source>
        <translation>El tipo de cada cuerda figura más cerca del extremo desde el que se cuentan sus marcas.</translation>
    </message>
    <message>
        <source>Ropes with no room for a label: %L1. The cut list has the knots of each.</source>
        <translation>Cuerdas sin sitio para su rótulo: %L1. La lista de corte da los nudos de cada una.</translation>
    </message>
    <message>
        <source>Seen from above it encloses no area, so no snow can lie on it. Put masses on its knots.</source>
        <translation>Vista desde arriba no encierra ninguna superficie, así que no puede llevar nieve. Pon masas en sus nudos.</translation>
    </message>
    <message>
        <source>Own loads</source>
        <translation>Cargas propias</translation>
    </message>
    <message>
        <source>The roving mass was at knot %1.</source>
        <translation>La masa móvil estaba en el nudo %1.</translation>
    </message>
    <message>
        <source>The net has no free knot to stand on. Unpin one, or draw a knot on a rope.</source>
        <translation>La red no tiene ningún nudo libre donde apoyarse. Suelta uno, o dibuja un nudo en una cuerda.</translation>
    </message>
    <message>
        <source>Force on an anchor</source>
        <translation>Fuerza en un anclaje</translation>
    </message>
    <message>
        <source>Deflection</source>
        <translation>Desplazamiento</translation>
    </message>
    <message>
        <source>netting</source>
        <translation>paño de red</translation>
    </message>
    <message>
        <source>mass at knot %1</source>
        <translation>masa en el nudo %1</translation>
    </message>
    <message>
        <source>Safety factor of bars</source>
        <translation>Seguridad de las barras</translation>
    </message>
    <message>
        <source>Safety factor of ropes</source>
        <translation>Seguridad de las cuerdas</translation>
    </message>
    <message>
        <source>A bar is overloaded, at %1 of the load at which it buckles or breaks.</source>
        <translation>Una barra está sobrecargada, al %1 de la carga con la que pandea o se rompe.</translation>
    </message>
    <message>
        <source>A rope is overloaded, at %1 of its breaking load.</source>
        <translation>Una cuerda está sobrecargada, al %1 de su carga de rotura.</translation>
    </message>
    <message>
        <source>%1: %2, but it must be %3.</source>
        <translation>%1: %2, pero debe ser %3.</translation>
    </message>
    <message>
        <source>the floor</source>
        <translation>el suelo</translation>
    </message>
    <message>
        <source>Clearance to %1</source>
        <translation>Distancia libre hasta %1</translation>
    </message>
    <message>
        <source>no contact</source>
        <translation>sin contacto</translation>
    </message>
    <message>
        <source>touches</source>
        <translation>toca</translation>
    </message>
    <message>
        <source>The net touches %1.</source>
        <translation>La red toca %1.</translation>
    </message>
    <message>
        <source>passes through</source>
        <translation>atraviesa</translation>
    </message>
    <message>
        <source>The net passes through %1.</source>
        <translation>La red atraviesa %1.</translation>
    </message>
    <message>
        <source>An answer</source>
        <translation>Una solución</translation>
    </message>
    <message>
        <source>none</source>
        <translation>ninguna</translation>
    </message>
    <message>
        <source>Catching the ball</source>
        <translation>Detención de la bola</translation>
    </message>
    <message>
        <source>caught</source>
        <translation>detenida</translation>
    </message>
    <message>
        <source>strikes something</source>
        <translation>golpea algo</translation>
    </message>
    <message>
        <source>not caught</source>
        <translation>no detenida</translation>
    </message>
    <message>
        <source>The ball strikes an anchor, or something else that is rigid.</source>
        <translation>La bola golpea un anclaje u otra cosa rígida.</translation>
    </message>
    <message>
        <source>A clearance is asked for, but no rope hangs over a floor or near a site.</source>
        <translation>Se pide una distancia libre, pero ninguna cuerda cuelga sobre un suelo ni cerca de un entorno.</translation>
    </message>
    <message>
        <source>FAILS %1 of %2 checks.</source>
        <translation>NO CUMPLE %1 de %2 comprobaciones.</translation>
    </message>
    <message>
        <source>No check fails, but not everything was checked.</source>
        <translation>Nada falla, pero no se ha comprobado todo.</translation>
    </message>
    <message>
        <source>PASSES every check.</source>
        <translation>CUMPLE todas las comprobaciones.</translation>
    </message>
    <message>
        <source>No check fails, but a safety factor is not set.</source>
        <translation>Nada falla, pero falta un coeficiente de seguridad.</translation>
    </message>
    <message>
        <source>square</source>
        <translation>cuadradas</translation>
    </message>
    <message>
        <source>diamond</source>
        <translation>en rombo</translation>
    </message>
    <message>
        <source>hexagonal</source>
        <translation>hexagonales</translation>
    </message>
    <message>
        <source>%1 meshes (%2) of %3 from knot to knot, %4 unstretched</source>
        <translation>%1 mallas (%2) de %3 de nudo a nudo, %4 sin estirar</translation>
    </message>
    <message>
        <source>Clearance</source>
        <translation>Distancia libre</translation>
    </message>
    <message>
        <source>Netting</source>
        <translation>Paño de red</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Cumple</translation>
    </message>
    <message>
        <source>FAIL</source>
        <translation>NO CUMPLE</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>Comprobaciones</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Comprobación</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Obtenido</translation>
    </message>
    <message>
        <source>Required</source>
        <translation>Exigido</translation>
    </message>
    <message>
        <source>Cases</source>
        <translation>Casos</translation>
    </message>
    <message>
        <source>Anchor</source>
        <translation>Anclaje</translation>
    </message>
    <message>
        <source>Netting of %1: %2</source>
        <translation>Paño de %1: %2</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Media</translation>
    </message>
    <message>
        <source>Peak</source>
        <translation>Máxima</translation>
    </message>
    <message>
        <source>One pin</source>
        <translation>Una fijación</translation>
    </message>
    <message>
        <source>Upwards</source>
        <translation>Hacia arriba</translation>
    </message>
    <message>
        <source>First pin</source>
        <translation>Primera fijación</translation>
    </message>
    <message>
        <source>Last pin</source>
        <translation>Última fijación</translation>
    </message>
    <message>
        <source>Sides</source>
        <translation>Lados</translation>
    </message>
    <message>
        <source>At a tension of %1 N it sags %2 m in its worst case.</source>
        <translation>Con una tensión de %1 N tiene una flecha de %2 m en su peor caso.</translation>
    </message>
    <message>
        <source>It needs no more, and less would leave it slack.</source>
        <translation>No necesita más, y con menos quedaría floja.</translation>
    </message>
    <message>
        <source>How far a net may hang below the chord or the surface between its supports.</source>
        <translation>Cuánto puede colgar una red por debajo de la cuerda recta o de la superficie entre sus apoyos.</translation>
    </message>
    <message>
        <source>Only the case &quot;%1&quot; was solved, of %2.</source>
        <translation>Solo se ha resuelto el caso «%1», de %2.</translation>
    </message>
    <message>
        <source>The case &quot;%1&quot; has no loads.</source>
        <translation>El caso «%1» no tiene cargas.</translation>
    </message>
    <message>
        <source>It has no faces, so the clearance to it is not checked.</source>
        <translation>No tiene caras, así que no se comprueba la distancia libre hasta él.</translation>
    </message>
    <message>
        <source>Some long threads need more knots to sag or to carry a roving mass. Settle adds them.</source>
        <translation>Algunos hilos largos necesitan más nudos para combarse o llevar una masa móvil. Asentar los añade.</translation>
    </message>
    <message>
        <source>Bars are loaded only at their ends: none is checked for bending under a roving mass.</source>
        <translation>Las barras solo se cargan en sus extremos: ninguna se comprueba a flexión bajo una masa móvil.</translation>
    </message>
    <message>
        <source>Without its loads it has no rest shape, so deflections count from where it is built.</source>
        <translation>Sin sus cargas no tiene forma de reposo, así que los desplazamientos se cuentan desde donde está construida.</translation>
    </message>
    <message>
        <source>A case cannot have both a roving mass and a drop test.</source>
        <translation>Un caso no puede tener a la vez una masa móvil y un ensayo de caída.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no group called &quot;%2&quot;.</source>
        <translation>«%1» no tiene ningún grupo llamado «%2».</translation>
    </message>
    <message>
        <source>The scene has no load cases.</source>
        <translation>La escena no tiene casos de carga.</translation>
    </message>
    <message>
        <source>There is no case called &quot;%1&quot;. The cases are: %2.</source>
        <translation>No hay ningún caso llamado «%1». Los casos son: %2.</translation>
    </message>
    <message>
        <source>A scene can have at most %1 load cases.</source>
        <translation>Una escena admite como máximo %1 casos de carga.</translation>
    </message>
    <message>
        <source>Another case is already called &quot;%1&quot;.</source>
        <translation>Ya hay otro caso llamado «%1».</translation>
    </message>
    <message>
        <source>Safety, ropes</source>
        <translation>Seguridad, cuerdas</translation>
    </message>
    <message>
        <source>Each rope&apos;s breaking load must be this many times its largest tension.</source>
        <translation>La carga de rotura de cada cuerda debe ser estas veces su mayor tensión.</translation>
    </message>
    <message>
        <source>Safety, bars</source>
        <translation>Seguridad, barras</translation>
    </message>
    <message>
        <source>The load at which each bar buckles or breaks must be this many times its largest.</source>
        <translation>La carga con la que cada barra pandea o se rompe debe ser estas veces la mayor que lleva.</translation>
    </message>
    <message>
        <source>The force that an anchor may carry. No safety factor is added to it.</source>
        <translation>La fuerza que puede soportar un anclaje. No se le aplica ningún coeficiente de seguridad.</translation>
    </message>
    <message>
        <source>How far loads may move a net from where it hangs under its own weight.</source>
        <translation>Cuánto pueden mover las cargas una red desde donde cuelga por su propio peso.</translation>
    </message>
    <message>
        <source>How far nets must stay from the floor, models and solids. At 0, they may touch what collides.</source>
        <translation>A qué distancia deben quedar las redes del suelo, los modelos y los sólidos. Con 0, pueden tocar lo que colisiona.</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>Proyecto</translation>
    </message>
    <message>
        <source>The title. Without one, the file&apos;s name is printed.</source>
        <translation>El título. Si no hay, se imprime el nombre del archivo.</translation>
    </message>
    <message>
        <source>Who made the design.</source>
        <translation>Quién hizo el diseño.</translation>
    </message>
    <message>
        <source>It is printed as typed. Without one, the day of the export is.</source>
        <translation>Se imprime tal como se escribe. Si no hay, el día de la exportación.</translation>
    </message>
    <message>
        <source>A letter or a number that tells this issue from others.</source>
        <translation>Una letra o un número que distingue esta edición de las demás.</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papel</translation>
    </message>
    <message>
        <source>The size of the pages.</source>
        <translation>El tamaño de las páginas.</translation>
    </message>
    <message>
        <source>Rope</source>
        <translation>Cuerda</translation>
    </message>
    <message>
        <source>Snow</source>
        <translation>Nieve</translation>
    </message>
    <message>
        <source>A weight on each square metre that the net encloses, seen from above as it is built.</source>
        <translation>Un peso sobre cada metro cuadrado que encierra la red, vista desde arriba tal como está construida.</translation>
    </message>
    <message>
        <source>Roving mass</source>
        <translation>Masa móvil</translation>
    </message>
    <message>
        <source>A mass that is tried all over the net. Each check takes its worst place.</source>
        <translation>Una masa que se prueba por toda la red. Cada comprobación toma su peor lugar.</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>Reparto</translation>
    </message>
    <message>
        <source>The knots in a circle of this diameter share the roving mass. At 0, one knot carries it.</source>
        <translation>Los nudos de un círculo de este diámetro se reparten la masa móvil. Con 0, la lleva un solo nudo.</translation>
    </message>
    <message>
        <source>Long threads divided, so that they can sag and carry a roving mass: %L1</source>
        <translation>Hilos largos divididos para que puedan combarse y llevar una masa móvil: %L1</translation>
    </message>
    <message>
        <source>The whole net</source>
        <translation>Toda la red</translation>
    </message>
    <message>
        <source>The ropes on which the roving mass is tried.</source>
        <translation>Las cuerdas en las que se prueba la masa móvil.</translation>
    </message>
    <message>
        <source>Own wind</source>
        <translation>Viento propio</translation>
    </message>
    <message>
        <source>A wind in place of that of the Simulation panel.</source>
        <translation>Un viento en lugar del del panel Simulación.</translation>
    </message>
    <message>
        <source>A ball falls into the nets, and the checks take the peaks.</source>
        <translation>Una bola cae en las redes, y las comprobaciones toman los picos.</translation>
    </message>
    <message>
        <source>Spot</source>
        <translation>Punto</translation>
    </message>
    <message>
        <source>The whole mass, or the force on each of its knots. 0 removes it.</source>
        <translation>La masa total, o la fuerza en cada uno de sus nudos. 0 la quita.</translation>
    </message>
    <message>
        <source>Add Person</source>
        <translation>Añadir persona</translation>
    </message>
    <message>
        <source>On the selected knots, or else as near to the middle as there is room.</source>
        <translation>En los nudos seleccionados o, si no, tan cerca del centro como haya sitio.</translation>
    </message>
    <message>
        <source>Snow, wind and moving loads</source>
        <translation>Nieve, viento y cargas móviles</translation>
    </message>
    <message>
        <source>Checks, for every case</source>
        <translation>Comprobaciones, en todos los casos</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Personas</translation>
    </message>
    <message>
        <source>New Case</source>
        <translation>Nuevo caso</translation>
    </message>
    <message>
        <source>Double click a name to change it.</source>
        <translation>Haz doble clic en un nombre para cambiarlo.</translation>
    </message>
    <message>
        <source>person</source>
        <translation>persona</translation>
    </message>
    <message>
        <source>A load case puts people, snow, wind, a roving mass or a falling ball on top of the nets&apos; own loads. Settle solves every case with the same rope lengths, and checks them all.</source>
        <translation>Un caso de carga suma personas, nieve, viento, una masa móvil o una bola que cae a las cargas propias de las redes. Asentar resuelve todos los casos con las mismas longitudes de cuerda y los comprueba.</translation>
    </message>
    <message>
        <source>People and loads on %1</source>
        <translation>Personas y cargas en %1</translation>
    </message>
    <message>
        <source>Cases and Checks</source>
        <translation>Casos de carga</translation>
    </message>
    <message>
        <source>The case that the view and the tables show. The envelope has the worst forces of all.</source>
        <translation>El caso que muestran la vista y las tablas. La envolvente tiene las peores fuerzas de todos.</translation>
    </message>
    <message>
        <source>Envelope</source>
        <translation>Envolvente</translation>
    </message>
    <message>
        <source>Out of date</source>
        <translation>Desactualizado</translation>
    </message>
    <message>
        <source>Load Cases and Checks</source>
        <translation>Casos de carga y comprobaciones</translation>
    </message>
    <message>
        <source>A mass or a force on the selected knots, in this case alone.</source>
        <translation>Una masa o una fuerza en los nudos seleccionados, solo en este caso.</translation>
    </message>
    <message>
        <source>Shows the forces, the checks and the plots.</source>
        <translation>Muestra las fuerzas, las comprobaciones y las gráficas.</translation>
    </message>
    <message>
        <source>A net laced into a frame. Settle checks it under people and snow.</source>
        <translation>Una red enlazada a un marco. Asentar la comprueba con personas y nieve.</translation>
    </message>
    <message>
        <source>Nothing is exported while a case has no answer.</source>
        <translation>No se exporta nada mientras un caso no tenga solución.</translation>
    </message>
    <message>
        <source>Title Block</source>
        <translation>Cajetín</translation>
    </message>
    <message>
        <source>Finds the least tension at which the net sags no more than this in any load case but a drop test.</source>
        <translation>Busca la menor tensión con la que la flecha de la red no pasa de esta en ningún caso de carga, salvo un ensayo de caída.</translation>
    </message>
    <message>
        <source>Divide Long Threads</source>
        <translation>Dividir hilos largos</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Dónde</translation>
    </message>
    <message>
        <source>three knots: the first, one on the way, and the last</source>
        <translation>tres nudos: el primero, uno intermedio y el último</translation>
    </message>
    <message>
        <source>An outline can have at most %L1 points.</source>
        <translation>Un contorno admite como máximo %L1 puntos.</translation>
    </message>
    <message>
        <source>An outline needs at least three points.</source>
        <translation>Un contorno necesita al menos tres puntos.</translation>
    </message>
    <message>
        <source>The edge from knot %1 to %2 is sewn to that from %3 to %4 of %5</source>
        <translation>El borde del nudo %1 al %2 está cosido al que va del %3 al %4 de %5</translation>
    </message>
    <message>
        <source>Grain</source>
        <translation>Sesgo</translation>
    </message>
    <message>
        <source>The angle by which the weave is turned in the piece. At 0, the warp runs along z; 45 is the bias.</source>
        <translation>El ángulo que gira el tejido dentro de la pieza. Con 0, la urdimbre sigue z; 45 es el bies.</translation>
    </message>
    <message>
        <source>From the middle of the disc to its edge.</source>
        <translation>Del centro del disco a su borde.</translation>
    </message>
    <message>
        <source>Disc</source>
        <translation>Disco</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>Contorno</translation>
    </message>
    <message>
        <source>Pressure</source>
        <translation>Presión</translation>
    </message>
    <message>
        <source>Pushes on fabric at right angles: up on a sheet, and outwards in a tube or a closed form.</source>
        <translation>Empuja la tela en ángulo recto: hacia arriba en una lámina, y hacia fuera en un tubo o una forma cerrada.</translation>
    </message>
    <message>
        <source>Jersey</source>
        <translation>Punto</translation>
    </message>
    <message>
        <source>Wool</source>
        <translation>Lana</translation>
    </message>
    <message>
        <source>Canvas</source>
        <translation>Lona</translation>
    </message>
    <message>
        <source>Weft</source>
        <translation>Trama</translation>
    </message>
    <message>
        <source>The same across the weave, along its rows, where that differs.</source>
        <translation>Lo mismo a lo ancho del tejido, por sus filas, si es distinto.</translation>
    </message>
    <message>
        <source>An edge cannot be sewn to itself.</source>
        <translation>Un borde no se puede coser a sí mismo.</translation>
    </message>
    <message>
        <source>A net can have at most %1 seams.</source>
        <translation>Una red admite como máximo %1 costuras.</translation>
    </message>
    <message>
        <source>A seam needs an edge of a net with faces, and the knots %1, %2 and %3 do not lie along one.</source>
        <translation>Una costura necesita un borde de una red con caras, y los nudos %1, %2 y %3 no están en uno.</translation>
    </message>
    <message>
        <source>No mesh fits in this piece. Choose a smaller spacing.</source>
        <translation>En esta pieza no cabe ninguna malla. Elige una separación menor.</translation>
    </message>
    <message>
        <source>An outline is taken from a net that is built flat and level, and this one is not.</source>
        <translation>El contorno se toma de una red construida plana y horizontal, y esta no lo es.</translation>
    </message>
    <message>
        <source>Unpick Seams</source>
        <translation>Descoser</translation>
    </message>
    <message>
        <source>table</source>
        <translation>mesa</translation>
    </message>
    <message>
        <source>curtain</source>
        <translation>cortina</translation>
    </message>
    <message>
        <source>rail</source>
        <translation>riel</translation>
    </message>
    <message>
        <source>bottom</source>
        <translation>base</translation>
    </message>
    <message>
        <source>Round Tablecloth</source>
        <translation>Mantel redondo</translation>
    </message>
    <message>
        <source>A disc of wool falls on a round table.</source>
        <translation>Un disco de lana cae sobre una mesa redonda.</translation>
    </message>
    <message>
        <source>Curtain</source>
        <translation>Cortina</translation>
    </message>
    <message>
        <source>Its pins travel along the rail, and gather it.</source>
        <translation>Sus fijaciones recorren el riel y la fruncen.</translation>
    </message>
    <message>
        <source>Cushion</source>
        <translation>Cojín</translation>
    </message>
    <message>
        <source>Two pieces of canvas are sewn together and inflated.</source>
        <translation>Dos piezas de lona se cosen y se inflan.</translation>
    </message>
    <message>
        <source>Cantilever Test</source>
        <translation>Ensayo de voladizo</translation>
    </message>
    <message>
        <source>A strip of cotton overhangs by twice its bending length.</source>
        <translation>Una tira de algodón sobresale el doble de su longitud de flexión.</translation>
    </message>
    <message>
        <source>Drape Test</source>
        <translation>Ensayo de drapeado</translation>
    </message>
    <message>
        <source>A disc of 30 cm hangs from one of 18 cm. Try the presets.</source>
        <translation>Un disco de 30 cm cuelga de uno de 18 cm. Prueba los preajustes.</translation>
    </message>
    <message>
        <source>Sew</source>
        <translation>Coser</translation>
    </message>
    <message>
        <source>Click near an edge, and then near the one that it is to be sewn to.</source>
        <translation>Haz clic cerca de un borde y luego cerca de aquel al que se va a coser.</translation>
    </message>
    <message>
        <source>This net has no edge to sew.</source>
        <translation>Esta red no tiene ningún borde que coser.</translation>
    </message>
    <message>
        <source>Stress</source>
        <translation>Esfuerzo</translation>
    </message>
    <message>
        <source>Colours threads by what they carry. Stress is the pull on a metre of width. A classic net has only strain.</source>
        <translation>Colorea los hilos según lo que soportan. El esfuerzo es el tiro por metro de ancho. Una red clásica solo tiene deformación.</translation>
    </message>
    <message>
        <source>frill</source>
        <translation>volante</translation>
    </message>
    <message>
        <source>Table Cover</source>
        <translation>Funda de mesa</translation>
    </message>
    <message>
        <source>A long frill is sewn to a round top, and gathers.</source>
        <translation>Un volante largo se cose a una tapa redonda y se frunce.</translation>
    </message>
    <message>
        <source>Largest stress</source>
        <translation>Esfuerzo máximo</translation>
    </message>
    <message>
        <source>A rope that is sewn to fabric is not cut to its tension. Give it a negative slack instead.</source>
        <translation>Una cuerda cosida a la tela no se corta según su tensión. Dale una holgura negativa.</translation>
    </message>
    <message>
        <source>No seam runs along the selected knots.</source>
        <translation>Ninguna costura pasa por los nudos seleccionados.</translation>
    </message>
    <message>
        <source>Cloth too stretches in proportion, and its seams are as strong as it is. Its stress at a single pin or load depends on the mesh.</source>
        <translation>La tela también se estira en proporción, y sus costuras resisten tanto como ella. Su esfuerzo en una fijación o carga aislada depende de la malla.</translation>
    </message>
    <message>
        <source>Safety factor of cloth and ropes</source>
        <translation>Seguridad de la tela y las cuerdas</translation>
    </message>
    <message>
        <source>Safety factor of cloth</source>
        <translation>Seguridad de la tela</translation>
    </message>
    <message>
        <source>The cloth is overloaded, at %1 of its strength.</source>
        <translation>La tela está sobrecargada, al %1 de su resistencia.</translation>
    </message>
    <message>
        <source>Cloth, without allowances</source>
        <translation>Tela, sin márgenes</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>Área</translation>
    </message>
    <message>
        <source>These edges are sewn together already.</source>
        <translation>Estos bordes ya están cosidos.</translation>
    </message>
    <message>
        <source>An outline is taken from closed loops, but the edge ends or branches at (%1; %2).</source>
        <translation>El contorno se toma de lazos cerrados, pero el borde termina o se ramifica en (%1; %2).</translation>
    </message>
    <message>
        <source>It has no room between %1 and %2. Leave it a gap of %3 mm.</source>
        <translation>No tiene sitio entre %1 y %2. Déjale un hueco de %3 mm.</translation>
    </message>
    <message>
        <source>The pin at knot %1 lies under the floor. Raise it, or lower the floor.</source>
        <translation>La fijación del nudo %1 está bajo el suelo. Súbela o baja el suelo.</translation>
    </message>
    <message>
        <source>It lies in the same place as &quot;%1&quot;. Move one of them.</source>
        <translation>Ocupa el mismo lugar que «%1». Mueve una de las dos.</translation>
    </message>
    <message>
        <source>A net has flown apart. Try less weight, load or pressure.</source>
        <translation>Una red se ha deshecho. Prueba con menos peso, carga o presión.</translation>
    </message>
    <message>
        <source>It came to rest only under heavy damping. A real one would flutter, with larger forces; run it to see.</source>
        <translation>Solo llegó al reposo con mucha amortiguación. Una real flamearía, con fuerzas mayores; ejecútala para verlo.</translation>
    </message>
</context>
</TS>
