<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ko">
<context>
    <name>Text</name>
    <message>
        <source>Expected %1, but found %2.</source>
        <translation>필요한 값은 %1이지만 %2이(가) 있습니다.</translation>
    </message>
    <message>
        <source>The option --%1 is required.</source>
        <translation>--%1 옵션이 필요합니다.</translation>
    </message>
    <message>
        <source>Advance N frames of 1/60 s from the saved pose.</source>
        <translation>저장된 자세에서 1/60초 프레임을 N번 진행합니다.</translation>
    </message>
    <message>
        <source>Use at most N processor threads.</source>
        <translation>프로세서 스레드를 최대 N개 사용합니다.</translation>
    </message>
    <message>
        <source>Change a value, such as world.gravity=1.62 or net.shape.rows=50. Can be repeated.</source>
        <translation>값을 바꿉니다(예: world.gravity=1.62, net.shape.rows=50). 여러 번 쓸 수 있습니다.</translation>
    </message>
    <message>
        <source>Print the report as JSON on standard output.</source>
        <translation>보고서를 JSON으로 표준 출력에 씁니다.</translation>
    </message>
    <message>
        <source>Add the arrays to the report.</source>
        <translation>보고서에 배열을 추가합니다.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>이 도움말을 표시합니다.</translation>
    </message>
    <message>
        <source>Open the window on a scene or on models.</source>
        <translation>장면이나 모델을 창에서 엽니다.</translation>
    </message>
    <message>
        <source>knotwork COMMAND --help lists a command&apos;s options, and knotwork --version the version.</source>
        <translation>knotwork COMMAND --help는 명령의 옵션을, knotwork --version은 버전을 표시합니다.</translation>
    </message>
    <message>
        <source>Name one file: %1</source>
        <translation>파일을 하나 지정하세요: %1</translation>
    </message>
    <message>
        <source>Could not write the file: %1</source>
        <translation>파일을 쓸 수 없습니다: %1</translation>
    </message>
    <message>
        <source>This is neither a file nor a command. Did you mean &quot;%1&quot;?</source>
        <translation>파일도 명령도 아닙니다. &quot;%1&quot;을(를) 의도했나요?</translation>
    </message>
    <message>
        <source>Triangles: %1</source>
        <translation>삼각형: %1</translation>
    </message>
    <message>
        <source>Material: %1</source>
        <translation>재질: %1</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>없음</translation>
    </message>
    <message>
        <source>Knots: %1, threads: %2, pins: %3</source>
        <translation>매듭: %1, 실: %2, 핀: %3</translation>
    </message>
    <message>
        <source>Points: %1</source>
        <translation>점: %1</translation>
    </message>
    <message>
        <source>Say what a scene or a model holds.</source>
        <translation>장면이나 모델의 내용을 표시합니다.</translation>
    </message>
    <message>
        <source>There is no display for the window. knotwork --help lists the commands that need none.</source>
        <translation>창을 띄울 화면이 없습니다. 화면 없이 쓸 수 있는 명령은 knotwork --help로 확인하세요.</translation>
    </message>
    <message>
        <source>The name of the output must end in %1.</source>
        <translation>출력 이름은 %1(으)로 끝나야 합니다.</translation>
    </message>
    <message>
        <source>The picture&apos;s size in pixels. The default is 1280x960.</source>
        <translation>그림 크기(픽셀). 기본값은 1280x960입니다.</translation>
    </message>
    <message>
        <source>The stereo output: %1.</source>
        <translation>입체시 출력: %1.</translation>
    </message>
    <message>
        <source>Exchange the left and the right eye.</source>
        <translation>왼쪽 눈과 오른쪽 눈을 바꿉니다.</translation>
    </message>
    <message>
        <source>%1: the lowest knot is at %2 m.</source>
        <translation>%1: 가장 낮은 매듭의 높이는 %2 m입니다.</translation>
    </message>
    <message>
        <source>Advance a scene, and report or save it.</source>
        <translation>장면을 진행한 뒤 보고하거나 저장합니다.</translation>
    </message>
    <message>
        <source>Write the result; the extension picks the format. Can be repeated.</source>
        <translation>결과를 저장합니다. 형식은 확장자로 정합니다. 여러 번 쓸 수 있습니다.</translation>
    </message>
    <message>
        <source>Put the models and their textures inside the scene that is written.</source>
        <translation>저장하는 장면 안에 모델과 텍스처를 넣습니다.</translation>
    </message>
    <message>
        <source>This is not a model that can be read (%1).</source>
        <translation>읽을 수 있는 모델이 아닙니다(%1).</translation>
    </message>
    <message>
        <source>The file holds no geometry.</source>
        <translation>파일에 형상이 없습니다.</translation>
    </message>
    <message>
        <source>The model has more than the limit of %L1 triangles.</source>
        <translation>모델의 삼각형이 한도인 %L1개를 넘습니다.</translation>
    </message>
    <message>
        <source>Reading the model needs more memory than a file of this size should.</source>
        <translation>모델을 읽는 데 파일 크기에 비해 지나치게 많은 메모리가 필요합니다.</translation>
    </message>
    <message>
        <source>The glTF extension %1 is not supported.</source>
        <translation>glTF 확장 %1은(는) 지원하지 않습니다.</translation>
    </message>
    <message>
        <source>The model refers to %1, which was not found.</source>
        <translation>모델이 참조하는 %1을(를) 찾을 수 없습니다.</translation>
    </message>
    <message>
        <source>The texture %1 was not found.</source>
        <translation>텍스처 %1을(를) 찾을 수 없습니다.</translation>
    </message>
    <message>
        <source>The texture %1 is not an image that can be read.</source>
        <translation>텍스처 %1은(는) 읽을 수 있는 이미지가 아닙니다.</translation>
    </message>
    <message>
        <source>The texture %2 is larger than the limit of %L1 pixels a side.</source>
        <translation>텍스처 %2이(가) 한도인 한 변 %L1픽셀을 넘습니다.</translation>
    </message>
    <message>
        <source>The texture %1 is not drawn: the material has no place for it.</source>
        <translation>텍스처 %1은(는) 그려지지 않습니다. 재질에 넣을 자리가 없습니다.</translation>
    </message>
    <message>
        <source>Parts of the model were left out, because their coordinates are not numbers.</source>
        <translation>좌표가 숫자가 아니어서 모델의 일부를 제외했습니다.</translation>
    </message>
    <message>
        <source>Animations are not played; the model is shown in its rest pose.</source>
        <translation>애니메이션은 재생되지 않으며 모델은 기본 자세로 표시됩니다.</translation>
    </message>
    <message>
        <source>The model reader crashed on this file. Try exporting it in another format, such as GLB.</source>
        <translation>이 파일을 읽다가 모델 읽기 프로그램이 중단되었습니다. GLB 같은 다른 형식으로 내보내 보세요.</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>메모리가 부족합니다.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>그런 파일이 없습니다.</translation>
    </message>
    <message>
        <source>This is a folder or a device, not a file.</source>
        <translation>파일이 아니라 폴더 또는 장치입니다.</translation>
    </message>
    <message>
        <source>You have no permission to read this file.</source>
        <translation>이 파일을 읽을 권한이 없습니다.</translation>
    </message>
    <message>
        <source>The file has %1, and the limit is %2.</source>
        <translation>파일 크기는 %1이고 한도는 %2입니다.</translation>
    </message>
    <message>
        <source>keys and values in { }</source>
        <translation>{ } 안의 키와 값</translation>
    </message>
    <message>
        <source>The key &quot;%1&quot; is missing.</source>
        <translation>&quot;%1&quot; 키가 없습니다.</translation>
    </message>
    <message>
        <source>a list in [ ]</source>
        <translation>[ ] 안의 목록</translation>
    </message>
    <message>
        <source>Unknown key. Did you mean &quot;%1&quot;? The keys here are: %2.</source>
        <translation>알 수 없는 키입니다. &quot;%1&quot;을(를) 의도했나요? 여기서 쓸 수 있는 키: %2.</translation>
    </message>
    <message>
        <source>base64 text</source>
        <translation>base64 텍스트</translation>
    </message>
    <message>
        <source>%1, or a list of knots</source>
        <translation>%1 또는 매듭 목록</translation>
    </message>
    <message>
        <source>A missing model cannot be packed. Locate it or delete it first.</source>
        <translation>없는 모델은 묶을 수 없습니다. 먼저 위치를 지정하거나 삭제하세요.</translation>
    </message>
    <message>
        <source>The model &quot;%1&quot; is not shown. %2</source>
        <translation>&quot;%1&quot; 모델은 표시되지 않습니다. %2</translation>
    </message>
    <message>
        <source>A scene can hold at most %L1 objects.</source>
        <translation>한 장면에는 개체를 최대 %L1개 넣을 수 있습니다.</translation>
    </message>
    <message>
        <source>The file is cut short or is not valid JSON (%1).</source>
        <translation>파일이 잘렸거나 올바른 JSON이 아닙니다(%1).</translation>
    </message>
    <message>
        <source>An object&apos;s type cannot be changed.</source>
        <translation>개체의 종류는 바꿀 수 없습니다.</translation>
    </message>
    <message>
        <source>The scene has format version %1, and this Knotwork reads up to version %2. Please update Knotwork.</source>
        <translation>장면의 형식은 버전 %1이지만 이 Knotwork는 버전 %2까지 읽습니다. Knotwork를 업데이트하세요.</translation>
    </message>
    <message>
        <source>Expected %1.</source>
        <translation>필요한 값: %1.</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true 또는 false</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>%1부터 %2까지의 수</translation>
    </message>
    <message>
        <source>null, or a number from %1 to %2</source>
        <translation>null 또는 %1부터 %2까지의 수</translation>
    </message>
    <message>
        <source>[x, y, z], each from %1 to %2</source>
        <translation>[x, y, z](각각 %1부터 %2까지)</translation>
    </message>
    <message>
        <source>a quaternion [w, x, y, z] that is not zero</source>
        <translation>0이 아닌 사원수 [w, x, y, z]</translation>
    </message>
    <message>
        <source>a colour such as &quot;#ff8800&quot;</source>
        <translation>&quot;#ff8800&quot; 같은 색</translation>
    </message>
    <message>
        <source>text in quotes</source>
        <translation>따옴표로 묶은 텍스트</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>%1 중 하나</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>%1부터 %2까지의 정수</translation>
    </message>
    <message>
        <source>This setting does not apply here.</source>
        <translation>이 설정은 여기에 적용되지 않습니다.</translation>
    </message>
    <message>
        <source>Angles</source>
        <translation>각도</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>배율</translation>
    </message>
    <message>
        <source>Multiplies the model&apos;s size.</source>
        <translation>모델의 크기에 곱하는 값입니다.</translation>
    </message>
    <message>
        <source>Corners</source>
        <translation>모서리</translation>
    </message>
    <message>
        <source>Border</source>
        <translation>테두리</translation>
    </message>
    <message>
        <source>Last row</source>
        <translation>마지막 행</translation>
    </message>
    <message>
        <source>None</source>
        <translation>없음</translation>
    </message>
    <message>
        <source>Placed by hand</source>
        <translation>직접 배치</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>시트</translation>
    </message>
    <message>
        <source>Tube</source>
        <translation>튜브</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>모양</translation>
    </message>
    <message>
        <source>The form in which the net is built.</source>
        <translation>그물을 만들 때의 모양입니다.</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>열</translation>
    </message>
    <message>
        <source>Knots along a row. A tube needs at least 3.</source>
        <translation>한 행에 놓이는 매듭 수입니다. 튜브에는 3개 이상 필요합니다.</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>행</translation>
    </message>
    <message>
        <source>Knots along a column.</source>
        <translation>한 열에 놓이는 매듭 수입니다.</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>간격</translation>
    </message>
    <message>
        <source>The distance between neighbouring knots as built.</source>
        <translation>처음 만들 때 이웃한 매듭 사이의 거리입니다.</translation>
    </message>
    <message>
        <source>Classic rubber</source>
        <translation>클래식 고무</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>소재</translation>
    </message>
    <message>
        <source>What the net is made of.</source>
        <translation>그물의 소재입니다.</translation>
    </message>
    <message>
        <source>How far a knot sinks in each pass under Earth&apos;s gravity. Larger nets need less.</source>
        <translation>지구 중력에서 매듭이 한 번의 계산마다 내려가는 거리입니다. 큰 그물일수록 작게 합니다.</translation>
    </message>
    <message>
        <source>Pins</source>
        <translation>핀</translation>
    </message>
    <message>
        <source>Which knots are held in place.</source>
        <translation>어느 매듭을 고정할지 정합니다.</translation>
    </message>
    <message>
        <source>A name must have from 1 to %1 characters.</source>
        <translation>이름은 1자에서 %1자 사이여야 합니다.</translation>
    </message>
    <message>
        <source>The names &quot;world&quot; and &quot;view&quot; are reserved.</source>
        <translation>&quot;world&quot;와 &quot;view&quot;는 예약된 이름입니다.</translation>
    </message>
    <message>
        <source>Another object is already called &quot;%1&quot;.</source>
        <translation>&quot;%1&quot;(이)라는 개체가 이미 있습니다.</translation>
    </message>
    <message>
        <source>A tube needs at least 3 columns.</source>
        <translation>튜브에는 열이 3개 이상 필요합니다.</translation>
    </message>
    <message>
        <source>There is no knot %1: this net&apos;s knots count from 0 to %2.</source>
        <translation>매듭 %1이(가) 없습니다. 이 그물의 매듭은 0부터 %2까지입니다.</translation>
    </message>
    <message>
        <source>Knot %1 is pinned twice.</source>
        <translation>매듭 %1이(가) 두 번 고정되었습니다.</translation>
    </message>
    <message>
        <source>Net</source>
        <translation>그물</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>모델</translation>
    </message>
    <message>
        <source>Sphere walk</source>
        <translation>구면 랜덤 워크</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>이름</translation>
    </message>
    <message>
        <source>Unique in the scene. The default is the object&apos;s type.</source>
        <translation>장면 안에서 겹치지 않는 이름입니다. 기본값은 개체의 종류입니다.</translation>
    </message>
    <message>
        <source>Visible</source>
        <translation>표시</translation>
    </message>
    <message>
        <source>A hidden object is simulated but not drawn.</source>
        <translation>숨긴 개체는 계산되지만 그려지지 않습니다.</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>위치</translation>
    </message>
    <message>
        <source>This makes %L1 knots, and a scene can hold at most %L2.</source>
        <translation>매듭이 %L1개가 되지만 장면의 한도는 %L2개입니다.</translation>
    </message>
    <message>
        <source>The walks of a scene can have at most %L1 points in all.</source>
        <translation>한 장면의 랜덤 워크는 점을 모두 합쳐 최대 %L1개까지 가질 수 있습니다.</translation>
    </message>
    <message>
        <source>Appear</source>
        <translation>진행</translation>
    </message>
    <message>
        <source>How much of the walk shows. At 1, Run replays it from the start.</source>
        <translation>랜덤 워크가 보이는 비율입니다. 1일 때 실행하면 처음부터 재생합니다.</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>점 개수</translation>
    </message>
    <message>
        <source>How many points the path has.</source>
        <translation>경로를 이루는 점의 수입니다.</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>반지름</translation>
    </message>
    <message>
        <source>The radius of the sphere.</source>
        <translation>구의 반지름입니다.</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>꺾임</translation>
    </message>
    <message>
        <source>How sharply the walker swerves at each point.</source>
        <translation>각 점에서 방향이 꺾이는 정도입니다.</translation>
    </message>
    <message>
        <source>Stride</source>
        <translation>보폭</translation>
    </message>
    <message>
        <source>How far the walker moves on in its own direction.</source>
        <translation>진행 방향으로 나아가는 거리입니다.</translation>
    </message>
    <message>
        <source>Jitter</source>
        <translation>흔들림</translation>
    </message>
    <message>
        <source>The largest random jump added to each step.</source>
        <translation>각 걸음에 더해지는 무작위 이동의 최댓값입니다.</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>시드</translation>
    </message>
    <message>
        <source>The same seed gives the same walk on every computer.</source>
        <translation>시드가 같으면 어느 컴퓨터에서나 같은 랜덤 워크가 나옵니다.</translation>
    </message>
    <message>
        <source>First colour</source>
        <translation>시작 색</translation>
    </message>
    <message>
        <source>The colour at the start of the path.</source>
        <translation>경로가 시작하는 곳의 색입니다.</translation>
    </message>
    <message>
        <source>Second colour</source>
        <translation>끝 색</translation>
    </message>
    <message>
        <source>The colour at the end of the path.</source>
        <translation>경로가 끝나는 곳의 색입니다.</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>너비</translation>
    </message>
    <message>
        <source>The width of the line.</source>
        <translation>선의 굵기입니다.</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>재생 시간</translation>
    </message>
    <message>
        <source>How long the walk takes to draw itself.</source>
        <translation>랜덤 워크가 모두 그려지는 데 걸리는 시간입니다.</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>반복</translation>
    </message>
    <message>
        <source>Starts again when it reaches the end.</source>
        <translation>끝에 이르면 다시 시작합니다.</translation>
    </message>
    <message>
        <source>Sparks</source>
        <translation>불꽃</translation>
    </message>
    <message>
        <source>Sparks fly from the tip, and the tip blooms.</source>
        <translation>끝에서 불꽃이 튀고 끝이 빛납니다.</translation>
    </message>
    <message>
        <source>Globe</source>
        <translation>구체</translation>
    </message>
    <message>
        <source>Shows a translucent sphere, which dims the far side of the path.</source>
        <translation>반투명한 구를 표시하여 경로의 뒤쪽을 흐리게 합니다.</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>중력</translation>
    </message>
    <message>
        <source>The downward acceleration: 9.81 on Earth, 1.62 on the Moon.</source>
        <translation>아래쪽 가속도입니다. 지구는 9.81, 달은 1.62입니다.</translation>
    </message>
    <message>
        <source>Iterations</source>
        <translation>반복 횟수</translation>
    </message>
    <message>
        <source>Passes over the threads in each frame.</source>
        <translation>프레임마다 실을 계산하는 횟수입니다.</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>바닥</translation>
    </message>
    <message>
        <source>The height of a solid floor.</source>
        <translation>단단한 바닥의 높이입니다.</translation>
    </message>
    <message>
        <source>Adaptive</source>
        <translation>자동 조정</translation>
    </message>
    <message>
        <source>Damping</source>
        <translation>감쇠</translation>
    </message>
    <message>
        <source>Wind</source>
        <translation>바람</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>끔</translation>
    </message>
    <message>
        <source>Left eye</source>
        <translation>왼쪽 눈</translation>
    </message>
    <message>
        <source>Right eye</source>
        <translation>오른쪽 눈</translation>
    </message>
    <message>
        <source>Parallax barrier</source>
        <translation>시차 장벽</translation>
    </message>
    <message>
        <source>Anaglyph, red/cyan</source>
        <translation>애너글리프(빨강/청록)</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>좌우 나란히</translation>
    </message>
    <message>
        <source>Cross-eyed</source>
        <translation>교차법</translation>
    </message>
    <message>
        <source>Stereo</source>
        <translation>입체시</translation>
    </message>
    <message>
        <source>How the two eyes&apos; pictures reach your display or glasses.</source>
        <translation>두 눈의 그림을 화면이나 안경에 전달하는 방식입니다.</translation>
    </message>
    <message>
        <source>Swap eyes</source>
        <translation>좌우 바꾸기</translation>
    </message>
    <message>
        <source>Use this if near things look far and far things near.</source>
        <translation>가까운 것이 멀리, 먼 것이 가까이 보일 때 사용하세요.</translation>
    </message>
    <message>
        <source>Wire and knots</source>
        <translation>선과 매듭</translation>
    </message>
    <message>
        <source>Surface</source>
        <translation>면</translation>
    </message>
    <message>
        <source>Surface and knots</source>
        <translation>면과 매듭</translation>
    </message>
    <message>
        <source>Knots</source>
        <translation>매듭</translation>
    </message>
    <message>
        <source>Wire</source>
        <translation>선</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>스타일</translation>
    </message>
    <message>
        <source>How nets and models are drawn.</source>
        <translation>그물과 모델을 그리는 방식입니다.</translation>
    </message>
    <message>
        <source>Parallax</source>
        <translation>시차</translation>
    </message>
    <message>
        <source>The distance between the eyes, where the screen is 1.2 high. More gives stronger stereo.</source>
        <translation>화면 높이를 1.2로 할 때 두 눈 사이의 거리입니다. 클수록 입체감이 강해집니다.</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>깊이</translation>
    </message>
    <message>
        <source>How far the scene lies behind the screen, where the screen is 1.2 high.</source>
        <translation>화면 높이를 1.2로 할 때 장면이 화면 뒤로 떨어진 거리입니다.</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>주시점</translation>
    </message>
    <message>
        <source>The point in the middle of the view.</source>
        <translation>보기의 한가운데에 있는 점입니다.</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>회전</translation>
    </message>
    <message>
        <source>How the scene is turned about the target.</source>
        <translation>주시점을 중심으로 한 장면의 회전입니다.</translation>
    </message>
    <message>
        <source>The zoom: screen units per metre.</source>
        <translation>확대 비율입니다. 1미터당 화면 단위로 나타냅니다.</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>배경</translation>
    </message>
    <message>
        <source>The colour behind the scene.</source>
        <translation>장면 뒤쪽의 색입니다.</translation>
    </message>
    <message>
        <source>Turntable</source>
        <translation>회전대</translation>
    </message>
    <message>
        <source>Turns the view steadily about the vertical axis.</source>
        <translation>보기를 수직축 둘레로 계속 돌립니다.</translation>
    </message>
    <message>
        <source>Diffuse</source>
        <translation>난반사</translation>
    </message>
    <message>
        <source>Specular</source>
        <translation>정반사</translation>
    </message>
    <message>
        <source>Ambient</source>
        <translation>주변광</translation>
    </message>
    <message>
        <source>Emissive</source>
        <translation>발광</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>불투명도</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>법선</translation>
    </message>
    <message>
        <source>Occlusion</source>
        <translation>차폐</translation>
    </message>
    <message>
        <source>Metal and roughness</source>
        <translation>금속성과 거칠기</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>높이</translation>
    </message>
    <message>
        <source>Shininess</source>
        <translation>광택</translation>
    </message>
    <message>
        <source>Displacement</source>
        <translation>변위</translation>
    </message>
    <message>
        <source>Reflection</source>
        <translation>반사</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>기타</translation>
    </message>
    <message>
        <source>Materials and textures</source>
        <translation>재질과 텍스처</translation>
    </message>
    <message>
        <source>embedded</source>
        <translation>내장됨</translation>
    </message>
    <message>
        <source>on or off</source>
        <translation>켜기/끄기</translation>
    </message>
    <message>
        <source>slider</source>
        <translation>슬라이더</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>%1 변경</translation>
    </message>
    <message>
        <source>New Walk</source>
        <translation>새 랜덤 워크</translation>
    </message>
    <message>
        <source>The scene is empty. Use the Add menu, or drop a model on the window.</source>
        <translation>장면이 비어 있습니다. 추가 메뉴를 쓰거나 모델을 창에 끌어 놓으세요.</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>개체</translation>
    </message>
    <message>
        <source>Untick an object to hide it. Double click to rename it.</source>
        <translation>체크를 풀면 숨깁니다. 두 번 클릭하면 이름을 바꿉니다.</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>표시</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>숨기기</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>이름 바꾸기</translation>
    </message>
    <message>
        <source>The graphics driver cannot draw a picture of this size.</source>
        <translation>그래픽 드라이버가 이 크기의 그림을 그릴 수 없습니다.</translation>
    </message>
    <message>
        <source>Knotwork needs OpenGL 3.3, and this computer does not offer it. Update the graphics driver, or install Mesa&apos;s software renderer.</source>
        <translation>Knotwork에는 OpenGL 3.3이 필요하지만 이 컴퓨터에서는 쓸 수 없습니다. 그래픽 드라이버를 업데이트하거나 Mesa 소프트웨어 렌더러를 설치하세요.</translation>
    </message>
    <message>
        <source>The graphics driver refused a shader: %1</source>
        <translation>그래픽 드라이버가 셰이더를 거부했습니다: %1</translation>
    </message>
    <message>
        <source>Recover Unsaved Work</source>
        <translation>저장하지 않은 작업 복구</translation>
    </message>
    <message>
        <source>Knotwork ended before the changes to %1 were saved. Recover them as they were at %2?</source>
        <translation>%1의 변경 내용을 저장하기 전에 Knotwork가 종료되었습니다. %2 시점의 상태로 복구할까요?</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>복구</translation>
    </message>
    <message>
        <source>Ask Me Next Time</source>
        <translation>다음에 묻기</translation>
    </message>
    <message>
        <source>&amp;Preferences…</source>
        <translation>기본 설정(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Examples…</source>
        <translation>예제(&amp;E)…</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>조작</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>동작</translation>
    </message>
    <message>
        <source>Left drag</source>
        <translation>왼쪽 끌기</translation>
    </message>
    <message>
        <source>Use the tool: at first, grab a knot</source>
        <translation>도구 사용(처음에는 매듭 잡기)</translation>
    </message>
    <message>
        <source>Middle click</source>
        <translation>가운데 클릭</translation>
    </message>
    <message>
        <source>Pin or release a knot</source>
        <translation>매듭 고정 또는 해제</translation>
    </message>
    <message>
        <source>Turn the view</source>
        <translation>보기 돌리기</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>이동</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>휠</translation>
    </message>
    <message>
        <source>&amp;Mouse and Keys</source>
        <translation>마우스와 키(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;About Knotwork</source>
        <translation>Knotwork 정보(&amp;A)</translation>
    </message>
    <message>
        <source>A workbench for elastic nets and 3D models, in true stereo.</source>
        <translation>탄성 그물과 3D 모델을 입체로 다루는 작업대입니다.</translation>
    </message>
    <message>
        <source>The classic net follows Kohe Tokoi&apos;s 3D Net Simulator, the sphere walk josemorval&apos;s RandomWalkOnSphere, and the anaglyph Eric Dubois&apos;s matrices.</source>
        <translation>클래식 그물은 Kohe Tokoi의 3D Net Simulator를, 구면 랜덤 워크는 josemorval의 RandomWalkOnSphere를, 애너글리프는 Eric Dubois의 행렬을 따릅니다.</translation>
    </message>
    <message>
        <source>The source code is under the MIT licence, and this program under the GNU GPL.</source>
        <translation>소스 코드는 MIT 라이선스를, 이 프로그램은 GNU GPL을 따릅니다.</translation>
    </message>
    <message>
        <source>Copy Details for a Bug Report</source>
        <translation>버그 보고용 정보 복사</translation>
    </message>
    <message>
        <source>Classic Net</source>
        <translation>클래식 그물</translation>
    </message>
    <message>
        <source>A rubber sheet that hangs by its corners.</source>
        <translation>네 모서리로 매단 고무 시트입니다.</translation>
    </message>
    <message>
        <source>A rubber tube that hangs by its rim.</source>
        <translation>테두리로 매단 고무 튜브입니다.</translation>
    </message>
    <message>
        <source>Net and Model</source>
        <translation>그물과 모델</translation>
    </message>
    <message>
        <source>A textured model beside a net.</source>
        <translation>그물 옆에 놓인 텍스처 모델입니다.</translation>
    </message>
    <message>
        <source>Sphere Walk</source>
        <translation>구면 랜덤 워크</translation>
    </message>
    <message>
        <source>A glowing random walk on a turntable.</source>
        <translation>회전대 위에서 빛나는 랜덤 워크입니다.</translation>
    </message>
    <message>
        <source>Scenes</source>
        <translation>장면</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>모델</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>모든 파일</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>제목 없음</translation>
    </message>
    <message>
        <source>Autosave failed, so save your work yourself. %1</source>
        <translation>자동 저장에 실패했습니다. 직접 저장하세요. %1</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>%1의 변경 내용을 저장할까요?</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>열기</translation>
    </message>
    <message>
        <source>Add Model</source>
        <translation>모델 추가</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>%1 여는 중…</translation>
    </message>
    <message>
        <source>Locate Model</source>
        <translation>모델 위치 지정</translation>
    </message>
    <message>
        <source>Properties lists the rest.</source>
        <translation>나머지는 속성에 표시됩니다.</translation>
    </message>
    <message>
        <source>Saving %1…</source>
        <translation>%1 저장 중…</translation>
    </message>
    <message>
        <source>%1 has been changed by someone else since you opened or saved it.</source>
        <translation>%1을(를) 열거나 저장한 뒤 다른 곳에서 변경되었습니다.</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>다른 이름으로 저장(&amp;A)…</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>덮어쓰기</translation>
    </message>
    <message>
        <source>Save Scene</source>
        <translation>장면 저장</translation>
    </message>
    <message>
        <source>Pack Scene</source>
        <translation>장면 묶기</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>그림</translation>
    </message>
    <message>
        <source>Press Space to let the net hang, then drag a knot.</source>
        <translation>스페이스 키로 그물을 늘어뜨린 다음 매듭을 끌어 보세요.</translation>
    </message>
    <message>
        <source>Examples…</source>
        <translation>예제…</translation>
    </message>
    <message>
        <source>Take breaks from stereo, and stop at once if you feel eye strain, a headache or nausea. Take special care with children and with photosensitive people.</source>
        <translation>입체 화면은 쉬어 가며 보고, 눈의 피로나 두통, 메스꺼움을 느끼면 즉시 중단하세요. 어린이와 광과민성이 있는 사람은 특히 주의하세요.</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>도구 모음</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>장면</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>속성</translation>
    </message>
    <message>
        <source>Display</source>
        <translation>화면</translation>
    </message>
    <message>
        <source>Simulation</source>
        <translation>시뮬레이션</translation>
    </message>
    <message>
        <source>Restore Layout</source>
        <translation>배치 되돌리기</translation>
    </message>
    <message>
        <source>View of the scene</source>
        <translation>장면 보기</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>파일(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>새로 만들기(&amp;N)</translation>
    </message>
    <message>
        <source>New &amp;Window</source>
        <translation>새 창(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>열기(&amp;O)…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>최근 파일 열기(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>저장(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Pack…</source>
        <translation>묶기(&amp;P)…</translation>
    </message>
    <message>
        <source>Export P&amp;icture…</source>
        <translation>그림 내보내기(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Close Window</source>
        <translation>창 닫기(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>끝내기(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>도움말(&amp;H)</translation>
    </message>
    <message>
        <source>Add Net</source>
        <translation>그물 추가</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>복제</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>편집(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>실행 취소(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>다시 실행(&amp;R)</translation>
    </message>
    <message>
        <source>Undo %1</source>
        <translation>실행 취소: %1</translation>
    </message>
    <message>
        <source>Redo %1</source>
        <translation>다시 실행: %1</translation>
    </message>
    <message>
        <source>Show or Hide</source>
        <translation>표시/숨기기</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>삭제</translation>
    </message>
    <message>
        <source>Locate Model…</source>
        <translation>모델 위치 지정…</translation>
    </message>
    <message>
        <source>Fresh Sheet</source>
        <translation>새 시트로 바꾸기</translation>
    </message>
    <message>
        <source>Fresh Tube</source>
        <translation>새 튜브로 바꾸기</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>추가(&amp;A)</translation>
    </message>
    <message>
        <source>Model…</source>
        <translation>모델…</translation>
    </message>
    <message>
        <source>Add Walk</source>
        <translation>랜덤 워크 추가</translation>
    </message>
    <message>
        <source>Wandering</source>
        <translation>배회</translation>
    </message>
    <message>
        <source>Brownian</source>
        <translation>브라운 운동</translation>
    </message>
    <message>
        <source>&amp;Simulation</source>
        <translation>시뮬레이션(&amp;S)</translation>
    </message>
    <message>
        <source>Run or Pause</source>
        <translation>실행/일시 정지</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>정지</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>실행</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>한 단계</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>초기화</translation>
    </message>
    <message>
        <source>Paused at %1 s</source>
        <translation>%1초에서 일시 정지</translation>
    </message>
    <message>
        <source>Running, %1 s, slow motion × %2</source>
        <translation>실행 중, %1초, 느린 동작 × %2</translation>
    </message>
    <message>
        <source>Running, %1 s</source>
        <translation>실행 중, %1초</translation>
    </message>
    <message>
        <source>Knots: %1</source>
        <translation>매듭: %1</translation>
    </message>
    <message>
        <source>%1 frames/s</source>
        <translation>%1 프레임/초</translation>
    </message>
    <message>
        <source>Still</source>
        <translation>정지 화면</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>보기(&amp;V)</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>전체 보기</translation>
    </message>
    <message>
        <source>Front</source>
        <translation>앞</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>위</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>옆</translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation>확대</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation>축소</translation>
    </message>
    <message>
        <source>Next Style</source>
        <translation>다음 스타일</translation>
    </message>
    <message>
        <source>Panels</source>
        <translation>패널</translation>
    </message>
    <message>
        <source>Full Screen</source>
        <translation>전체 화면</translation>
    </message>
    <message>
        <source>S&amp;tereo</source>
        <translation>입체시(&amp;T)</translation>
    </message>
    <message>
        <source>Stereo On or Off</source>
        <translation>입체시 켜기/끄기</translation>
    </message>
    <message>
        <source>More Parallax</source>
        <translation>시차 늘리기</translation>
    </message>
    <message>
        <source>Less Parallax</source>
        <translation>시차 줄이기</translation>
    </message>
    <message>
        <source>Nearer</source>
        <translation>가까이</translation>
    </message>
    <message>
        <source>Farther</source>
        <translation>멀리</translation>
    </message>
    <message>
        <source>Nothing holds &quot;%1&quot;, and it has fallen out of sight.</source>
        <translation>&quot;%1&quot;을(를) 붙잡는 것이 없어 보이지 않는 곳까지 떨어졌습니다.</translation>
    </message>
    <message>
        <source>Grab</source>
        <translation>잡기</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>고정</translation>
    </message>
    <message>
        <source>Click a knot to pin or release it.</source>
        <translation>매듭을 클릭하여 고정하거나 해제하세요.</translation>
    </message>
    <message>
        <source>Move Knot</source>
        <translation>매듭 이동</translation>
    </message>
    <message>
        <source>Release Knot</source>
        <translation>매듭 해제</translation>
    </message>
    <message>
        <source>Pin Knot</source>
        <translation>매듭 고정</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>닫기</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>Follow the system</source>
        <translation>시스템 설정 따르기</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>언어</translation>
    </message>
    <message>
        <source>The language of menus, help and messages.</source>
        <translation>메뉴, 도움말, 메시지의 언어입니다.</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>밝게</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>어둡게</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>테마</translation>
    </message>
    <message>
        <source>The colours of the window. A scene has its own background.</source>
        <translation>창의 색입니다. 배경은 장면마다 따로 정합니다.</translation>
    </message>
    <message>
        <source>[a, b] or [a, b, unstressed length]</source>
        <translation>[a, b] 또는 [a, b, 자연 길이]</translation>
    </message>
    <message>
        <source>A thread must join two different knots.</source>
        <translation>실은 서로 다른 두 매듭을 이어야 합니다.</translation>
    </message>
    <message>
        <source>The two knots lie at the same place, so the thread needs a length of its own.</source>
        <translation>두 매듭이 같은 위치에 있으므로 실의 길이를 따로 지정해야 합니다.</translation>
    </message>
    <message>
        <source>a list of three or four knots</source>
        <translation>매듭 3개 또는 4개의 목록</translation>
    </message>
    <message>
        <source>Each side of a face must be a thread, and no knot may come twice.</source>
        <translation>면의 각 변은 실이어야 하며 같은 매듭을 두 번 쓸 수 없습니다.</translation>
    </message>
    <message>
        <source>A net needs at least one knot.</source>
        <translation>그물에는 매듭이 하나 이상 필요합니다.</translation>
    </message>
    <message>
        <source>Free form</source>
        <translation>자유 형태</translation>
    </message>
    <message>
        <source>Slack</source>
        <translation>여유</translation>
    </message>
    <message>
        <source>How much longer the threads are than as built: 0.05 is 5 %. Negative slack is prestress.</source>
        <translation>실이 처음보다 얼마나 긴지를 나타냅니다. 0.05는 5 %입니다. 음수는 초기 장력이 됩니다.</translation>
    </message>
    <message>
        <source>Tears</source>
        <translation>찢어짐</translation>
    </message>
    <message>
        <source>Threads of cord and fabric break when they carry more than they can.</source>
        <translation>줄과 천의 실은 견딜 수 있는 것보다 큰 힘을 받으면 끊어집니다.</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>사용자 지정</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>사전 설정</translation>
    </message>
    <message>
        <source>Typical figures, as a start. Take those of a real product from its maker.</source>
        <translation>출발점으로 쓰는 대표값입니다. 실제 제품의 값은 제조사에서 확인하세요.</translation>
    </message>
    <message>
        <source>Silk</source>
        <translation>비단</translation>
    </message>
    <message>
        <source>Cotton</source>
        <translation>면직물</translation>
    </message>
    <message>
        <source>Denim</source>
        <translation>데님</translation>
    </message>
    <message>
        <source>Leather</source>
        <translation>가죽</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>질량</translation>
    </message>
    <message>
        <source>The mass of a square metre.</source>
        <translation>1제곱미터의 질량입니다.</translation>
    </message>
    <message>
        <source>Stretch</source>
        <translation>인장 강성</translation>
    </message>
    <message>
        <source>The pull on a metre of width, over the strain that it causes.</source>
        <translation>폭 1미터에 걸리는 인장력을 그로 인한 변형률로 나눈 값입니다.</translation>
    </message>
    <message>
        <source>Shear</source>
        <translation>전단 강성</translation>
    </message>
    <message>
        <source>The force along a metre of edge, over the angle by which it skews the weave.</source>
        <translation>가장자리 1미터를 따라 걸리는 힘을 짜임이 기우는 각도로 나눈 값입니다.</translation>
    </message>
    <message>
        <source>Bending</source>
        <translation>굽힘 강성</translation>
    </message>
    <message>
        <source>The bending rigidity of a metre of width.</source>
        <translation>폭 1미터의 굽힘 강성입니다.</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>강도</translation>
    </message>
    <message>
        <source>The pull on a metre of width at which it tears.</source>
        <translation>찢어질 때 폭 1미터에 걸리는 인장력입니다.</translation>
    </message>
    <message>
        <source>Rubber band</source>
        <translation>고무줄</translation>
    </message>
    <message>
        <source>Nylon, 4 mm</source>
        <translation>나일론 4 mm</translation>
    </message>
    <message>
        <source>Polyester, 4 mm</source>
        <translation>폴리에스터 4 mm</translation>
    </message>
    <message>
        <source>Steel wire, 4 mm</source>
        <translation>강철 와이어 4 mm</translation>
    </message>
    <message>
        <source>Chain, 6 mm</source>
        <translation>사슬 6 mm</translation>
    </message>
    <message>
        <source>Stiffness</source>
        <translation>강성</translation>
    </message>
    <message>
        <source>EA: the tension over the strain that it causes.</source>
        <translation>EA: 장력을 그로 인한 변형률로 나눈 값입니다.</translation>
    </message>
    <message>
        <source>The mass of a metre.</source>
        <translation>1미터의 질량입니다.</translation>
    </message>
    <message>
        <source>Breaks at</source>
        <translation>파단 하중</translation>
    </message>
    <message>
        <source>The tension at which it breaks.</source>
        <translation>끊어질 때의 장력입니다.</translation>
    </message>
    <message>
        <source>Diameter</source>
        <translation>지름</translation>
    </message>
    <message>
        <source>As it is drawn, touches things and meets the air. When off, it follows from the mass.</source>
        <translation>그리기, 접촉, 공기 저항 계산에 쓰는 지름입니다. 끄면 질량에서 구합니다.</translation>
    </message>
    <message>
        <source>Cord</source>
        <translation>줄</translation>
    </message>
    <message>
        <source>Fabric</source>
        <translation>천</translation>
    </message>
    <message>
        <source>There is no thread %1: this net has %2.</source>
        <translation>실 %1이(가) 없습니다. 이 그물의 실은 %2개입니다.</translation>
    </message>
    <message>
        <source>Friction</source>
        <translation>마찰</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>단색</translation>
    </message>
    <message>
        <source>Tension</source>
        <translation>장력</translation>
    </message>
    <message>
        <source>Strain</source>
        <translation>변형률</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>색</translation>
    </message>
    <message>
        <source>Knot %1</source>
        <translation>매듭 %1</translation>
    </message>
    <message>
        <source>Selected knots: %1</source>
        <translation>선택한 매듭: %1</translation>
    </message>
    <message>
        <source>Pin at</source>
        <translation>고정 위치</translation>
    </message>
    <message>
        <source>Pins the knot at these coordinates.</source>
        <translation>매듭을 이 좌표에 고정합니다.</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>하중</translation>
    </message>
    <message>
        <source>Hammock</source>
        <translation>해먹</translation>
    </message>
    <message>
        <source>Nylon cord under a load, coloured by tension.</source>
        <translation>하중을 받는 나일론 줄을 장력에 따라 색칠했습니다.</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>깃발</translation>
    </message>
    <message>
        <source>Cotton in a fresh breeze.</source>
        <translation>바람에 나부끼는 면직물입니다.</translation>
    </message>
    <message>
        <source>Tearing Net</source>
        <translation>찢어지는 그물</translation>
    </message>
    <message>
        <source>A stretched net with a nick in it.</source>
        <translation>흠집이 난 팽팽한 그물입니다.</translation>
    </message>
    <message>
        <source>Pin Selected Knots</source>
        <translation>선택한 매듭 고정</translation>
    </message>
    <message>
        <source>Release Selected Knots</source>
        <translation>선택한 매듭 해제</translation>
    </message>
    <message>
        <source>Release</source>
        <translation>해제</translation>
    </message>
    <message>
        <source>Cord Net</source>
        <translation>줄 그물</translation>
    </message>
    <message>
        <source>Select by Box</source>
        <translation>상자로 선택</translation>
    </message>
    <message>
        <source>Click a knot, or drag a box around some. Shift adds, Ctrl takes away.</source>
        <translation>매듭을 클릭하거나 상자로 둘러싸세요. Shift는 추가, Ctrl은 제외입니다.</translation>
    </message>
    <message>
        <source>Select by Brush</source>
        <translation>붓으로 선택</translation>
    </message>
    <message>
        <source>Drag over knots to select them. Shift adds, Ctrl takes away.</source>
        <translation>매듭 위를 끌어 선택하세요. Shift는 추가, Ctrl은 제외입니다.</translation>
    </message>
    <message>
        <source>Scissors</source>
        <translation>가위</translation>
    </message>
    <message>
        <source>Drag across threads to cut them.</source>
        <translation>실을 가로질러 끌어 자르세요.</translation>
    </message>
    <message>
        <source>Cut Threads</source>
        <translation>실 자르기</translation>
    </message>
    <message>
        <source>Length %1 m</source>
        <translation>길이 %1 m</translation>
    </message>
    <message>
        <source>Tension %1 N</source>
        <translation>장력 %1 N</translation>
    </message>
    <message>
        <source>Find the rest shape first.</source>
        <translation>먼저 정지 형상을 구합니다.</translation>
    </message>
    <message>
        <source>Find the rest shape, its forces and the lengths to cut.</source>
        <translation>정지 형상과 그 힘, 자를 길이를 구합니다.</translation>
    </message>
    <message>
        <source>Flip the exported shape into an arch.</source>
        <translation>내보내는 형상을 뒤집어 아치로 만듭니다.</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>%1번째 줄</translation>
    </message>
    <message>
        <source>The drawing is cut short.</source>
        <translation>도면이 잘려 있습니다.</translation>
    </message>
    <message>
        <source>A point lies more than %L1 m from the origin. Check the unit.</source>
        <translation>원점에서 %L1 m보다 멀리 떨어진 점이 있습니다. 단위를 확인하세요.</translation>
    </message>
    <message>
        <source>Knots welded: %1</source>
        <translation>병합한 매듭: %1</translation>
    </message>
    <message>
        <source>Doubled threads removed: %1</source>
        <translation>제거한 중복 실: %1</translation>
    </message>
    <message>
        <source>Threads of zero length removed: %1</source>
        <translation>제거한 길이 0인 실: %1</translation>
    </message>
    <message>
        <source>Lone points left out: %1</source>
        <translation>제외한 외딴 점: %1</translation>
    </message>
    <message>
        <source>As the file says, or metres</source>
        <translation>파일의 지정, 없으면 미터</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>단위</translation>
    </message>
    <message>
        <source>The unit of the file&apos;s coordinates.</source>
        <translation>파일 좌표의 단위입니다.</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>위쪽 축</translation>
    </message>
    <message>
        <source>Weld within</source>
        <translation>병합 거리</translation>
    </message>
    <message>
        <source>Points this close become one knot.</source>
        <translation>이 거리 안의 점은 하나의 매듭이 됩니다.</translation>
    </message>
    <message>
        <source>Knot crossings</source>
        <translation>교차점 묶기</translation>
    </message>
    <message>
        <source>Ties lines together where they cross.</source>
        <translation>선이 교차하는 곳을 묶습니다.</translation>
    </message>
    <message>
        <source>Two anchors lie at the same place.</source>
        <translation>두 앵커가 같은 위치에 있습니다.</translation>
    </message>
    <message>
        <source>Rope to cut</source>
        <translation>자를 줄</translation>
    </message>
    <message>
        <source>Largest tension</source>
        <translation>최대 장력</translation>
    </message>
    <message>
        <source>Most of a breaking load</source>
        <translation>파단 하중 대비 최대 비율</translation>
    </message>
    <message>
        <source>Slack threads</source>
        <translation>느슨한 실</translation>
    </message>
    <message>
        <source>Ropes</source>
        <translation>줄</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>이름표</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>그룹</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>길이</translation>
    </message>
    <message>
        <source>To cut</source>
        <translation>자를 길이</translation>
    </message>
    <message>
        <source>Anchors</source>
        <translation>앵커</translation>
    </message>
    <message>
        <source>Force</source>
        <translation>힘</translation>
    </message>
    <message>
        <source>No rest shape was found.</source>
        <translation>정지 형상을 찾지 못했습니다.</translation>
    </message>
    <message>
        <source>Nothing holds the part with knot %1. Pin it, or add a floor. Loose knots: %2.</source>
        <translation>매듭 %1이(가) 있는 부분을 붙잡는 것이 없습니다. 고정하거나 바닥을 추가하세요. 풀린 매듭: %2.</translation>
    </message>
    <message>
        <source>Settled. Every knot is in balance to %1 of the largest tension.</source>
        <translation>정지했습니다. 모든 매듭이 최대 장력의 %1 이내로 평형을 이룹니다.</translation>
    </message>
    <message>
        <source>Settled. No knot moves more than %1 of the net&apos;s size in a frame.</source>
        <translation>정지했습니다. 한 프레임에 그물 크기의 %1보다 많이 움직이는 매듭이 없습니다.</translation>
    </message>
    <message>
        <source>The scene has no net.</source>
        <translation>장면에 그물이 없습니다.</translation>
    </message>
    <message>
        <source>Diamond mesh</source>
        <translation>마름모 그물코</translation>
    </message>
    <message>
        <source>Hexagonal mesh</source>
        <translation>육각 그물코</translation>
    </message>
    <message>
        <source>Radial web</source>
        <translation>방사형</translation>
    </message>
    <message>
        <source>Single rope</source>
        <translation>줄 하나</translation>
    </message>
    <message>
        <source>Spokes</source>
        <translation>방사선</translation>
    </message>
    <message>
        <source>Rings</source>
        <translation>고리</translation>
    </message>
    <message>
        <source>Per knot</source>
        <translation>매듭당 여분</translation>
    </message>
    <message>
        <source>Rope that the cut list adds wherever a rope is tied to another on its way.</source>
        <translation>줄이 도중에 다른 줄과 묶일 때마다 절단 목록이 더하는 길이입니다.</translation>
    </message>
    <message>
        <source>Per end</source>
        <translation>끝당 여분</translation>
    </message>
    <message>
        <source>Rope that the cut list adds at each end of a rope.</source>
        <translation>줄의 양 끝에 절단 목록이 각각 더하는 길이입니다.</translation>
    </message>
    <message>
        <source>There are no such threads.</source>
        <translation>해당하는 실이 없습니다.</translation>
    </message>
    <message>
        <source>Each group needs a name of its own.</source>
        <translation>각 그룹에는 고유한 이름이 필요합니다.</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>단위</translation>
    </message>
    <message>
        <source>The units in which results are shown.</source>
        <translation>결과를 표시하는 단위입니다.</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>이름표</translation>
    </message>
    <message>
        <source>Shows the cut list&apos;s labels on ropes and anchors.</source>
        <translation>절단 목록의 이름표를 줄과 앵커에 표시합니다.</translation>
    </message>
    <message>
        <source>Groups of threads</source>
        <translation>실 그룹</translation>
    </message>
    <message>
        <source>Ungroup</source>
        <translation>그룹 해제</translation>
    </message>
    <message>
        <source>Out of date: the scene has changed. Settle again.</source>
        <translation>장면이 바뀌어 결과가 오래되었습니다. 다시 정지 형상을 구하세요.</translation>
    </message>
    <message>
        <source>Settle finds the rest shape, its forces and the lengths to cut.</source>
        <translation>&quot;정지 형상&quot;은 정지했을 때의 모양과 힘, 자를 길이를 구합니다.</translation>
    </message>
    <message>
        <source>Import Lines or Anchors…</source>
        <translation>선 또는 앵커 가져오기…</translation>
    </message>
    <message>
        <source>Drawings and tables</source>
        <translation>도면과 표</translation>
    </message>
    <message>
        <source>&amp;Design</source>
        <translation>설계(&amp;D)</translation>
    </message>
    <message>
        <source>Add Border Rope</source>
        <translation>테두리 줄 추가</translation>
    </message>
    <message>
        <source>Group Threads Between Selected Knots</source>
        <translation>선택한 매듭 사이의 실을 그룹으로 묶기</translation>
    </message>
    <message>
        <source>Join Two Knots by a Rope</source>
        <translation>두 매듭을 줄로 잇기</translation>
    </message>
    <message>
        <source>Settle</source>
        <translation>정지 형상</translation>
    </message>
    <message>
        <source>Keep Settled</source>
        <translation>정지 형상 유지</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>내보내기</translation>
    </message>
    <message>
        <source>Flip the Shape into an Arch</source>
        <translation>형상을 뒤집어 아치로 만들기</translation>
    </message>
    <message>
        <source>Cut List</source>
        <translation>절단 목록</translation>
    </message>
    <message>
        <source>Anchor Forces</source>
        <translation>앵커의 힘</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>보고서</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>결과</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>재기</translation>
    </message>
    <message>
        <source>Distance %1, of which %2 is height</source>
        <translation>거리 %1, 높이 차 %2</translation>
    </message>
    <message>
        <source>Settling…</source>
        <translation>정지 형상을 구하는 중…</translation>
    </message>
    <message>
        <source>Write only this object to a scene or a mesh. Can be repeated.</source>
        <translation>이 개체만 장면이나 메시에 씁니다. 여러 번 지정할 수 있습니다.</translation>
    </message>
    <message>
        <source>Expected a size such as %3, at most %1 a side, but found %2.</source>
        <translation>%3 같은 크기(한 변 최대 %1)가 필요하지만 %2입니다.</translation>
    </message>
    <message>
        <source>A film must be the only output.</source>
        <translation>동영상은 유일한 출력이어야 합니다.</translation>
    </message>
    <message>
        <source>Draw a scene or a model into a picture or a film.</source>
        <translation>장면이나 모델을 그림 또는 동영상으로 그립니다.</translation>
    </message>
    <message>
        <source>A picture (PNG, JPEG, JPS) or a film (MP4, GIF, NAME-####.png).</source>
        <translation>그림(PNG, JPEG, JPS) 또는 동영상(MP4, GIF, NAME-####.png).</translation>
    </message>
    <message>
        <source>The columns and rows of a quilt. The default is 8x6.</source>
        <translation>퀼트의 열과 행 수. 기본값은 8x6입니다.</translation>
    </message>
    <message>
        <source>Leaves out the background of a PNG.</source>
        <translation>PNG의 배경을 투명하게 합니다.</translation>
    </message>
    <message>
        <source>Film one turn round the scene, in place of the simulation.</source>
        <translation>시뮬레이션 대신 장면을 한 바퀴 도는 영상을 찍습니다.</translation>
    </message>
    <message>
        <source>The film&apos;s pictures in a second. The default is 60, or 20 for GIF.</source>
        <translation>동영상의 초당 그림 수. 기본값은 60이며 GIF는 20입니다.</translation>
    </message>
    <message>
        <source>Reading the model takes longer than a file of this size should.</source>
        <translation>이 크기의 파일치고 모델을 읽는 데 너무 오래 걸립니다.</translation>
    </message>
    <message>
        <source>The file %1 is missing. Please install Knotwork again.</source>
        <translation>%1 파일이 없습니다. Knotwork를 다시 설치하세요.</translation>
    </message>
    <message>
        <source>MP4 and GIF need the program ffmpeg, which was not found. Install it, or write numbered pictures such as frame-####.png.</source>
        <translation>MP4와 GIF에는 ffmpeg가 필요하지만 찾지 못했습니다. 설치하거나 frame-####.png 같은 번호 붙은 그림으로 저장하세요.</translation>
    </message>
    <message>
        <source>This does not fit the shape. Delete the key &quot;%1&quot;.</source>
        <translation>모양과 맞지 않습니다. &quot;%1&quot; 키를 삭제하세요.</translation>
    </message>
    <message>
        <source>The texture %1 was left out: the format has no place for it.</source>
        <translation>이 형식에 담을 수 없어 텍스처 %1을(를) 뺐습니다.</translation>
    </message>
    <message>
        <source>STL rounds coordinates this far from the origin. Use OBJ or GLB.</source>
        <translation>원점에서 이렇게 먼 좌표는 STL에서 반올림됩니다. OBJ나 GLB를 사용하세요.</translation>
    </message>
    <message>
        <source>Lines and points were left out: the format has no place for them.</source>
        <translation>이 형식에 담을 수 없어 선과 점을 뺐습니다.</translation>
    </message>
    <message>
        <source>There is nothing visible to export.</source>
        <translation>내보낼 보이는 개체가 없습니다.</translation>
    </message>
    <message>
        <source>It passes through &quot;%1&quot;. Start it clear of that, with no pin inside.</source>
        <translation>&quot;%1&quot;을(를) 관통합니다. 핀을 안에 두지 말고 떨어진 곳에서 시작하세요.</translation>
    </message>
    <message>
        <source>Knots at most</source>
        <translation>최대 매듭 수</translation>
    </message>
    <message>
        <source>A denser model is reduced to this many knots.</source>
        <translation>더 조밀한 모델은 이 매듭 수로 줄입니다.</translation>
    </message>
    <message>
        <source>The model has no faces or lines to make a net of.</source>
        <translation>모델에 그물로 만들 면이나 선이 없습니다.</translation>
    </message>
    <message>
        <source>Knots removed to reduce it: %1</source>
        <translation>줄이면서 없앤 매듭: %1</translation>
    </message>
    <message>
        <source>Faces without area removed: %1</source>
        <translation>없앤 넓이 없는 면: %1</translation>
    </message>
    <message>
        <source>Doubled faces removed: %1</source>
        <translation>없앤 중복 면: %1</translation>
    </message>
    <message>
        <source>Separate pieces: %1</source>
        <translation>분리된 조각: %1</translation>
    </message>
    <message>
        <source>The second set of texture coordinates was left out.</source>
        <translation>두 번째 텍스처 좌표는 뺐습니다.</translation>
    </message>
    <message>
        <source>Collider</source>
        <translation>충돌체</translation>
    </message>
    <message>
        <source>Nets rest on it, and cannot pass through it.</source>
        <translation>그물이 그 위에 놓이며 통과하지 못합니다.</translation>
    </message>
    <message>
        <source>Self collision</source>
        <translation>자체 충돌</translation>
    </message>
    <message>
        <source>It collides with itself and with other nets. For fabric this is on at first.</source>
        <translation>자기 자신 및 다른 그물과 충돌합니다. 천은 처음부터 켜져 있습니다.</translation>
    </message>
    <message>
        <source>The colour of the net&apos;s surface.</source>
        <translation>그물 표면의 색입니다.</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>도형</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>반복</translation>
    </message>
    <message>
        <source>Repeats the picture, each copy this wide. When off, one copy covers the net.</source>
        <translation>그림을 이 너비로 반복합니다. 끄면 한 장이 그물 전체를 덮습니다.</translation>
    </message>
    <message>
        <source>Sphere</source>
        <translation>구</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>상자</translation>
    </message>
    <message>
        <source>Capsule</source>
        <translation>캡슐</translation>
    </message>
    <message>
        <source>The form of the solid.</source>
        <translation>도형의 모양입니다.</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>크기</translation>
    </message>
    <message>
        <source>The lengths of the box&apos;s edges.</source>
        <translation>상자 모서리의 길이입니다.</translation>
    </message>
    <message>
        <source>The length of the capsule&apos;s straight part, along y.</source>
        <translation>캡슐의 곧은 부분의 y 방향 길이입니다.</translation>
    </message>
    <message>
        <source>The colour of the solid.</source>
        <translation>도형의 색입니다.</translation>
    </message>
    <message>
        <source>Anaglyph, green/magenta</source>
        <translation>애너글리프, 초록/자홍</translation>
    </message>
    <message>
        <source>Anaglyph, amber/blue</source>
        <translation>애너글리프, 호박색/파랑</translation>
    </message>
    <message>
        <source>Interlaced rows</source>
        <translation>행 인터레이스</translation>
    </message>
    <message>
        <source>Interlaced columns</source>
        <translation>열 인터레이스</translation>
    </message>
    <message>
        <source>Checkerboard</source>
        <translation>체커보드</translation>
    </message>
    <message>
        <source>Top and bottom</source>
        <translation>위아래</translation>
    </message>
    <message>
        <source>Side by side, squeezed</source>
        <translation>좌우, 압축</translation>
    </message>
    <message>
        <source>Top and bottom, squeezed</source>
        <translation>위아래, 압축</translation>
    </message>
    <message>
        <source>Looking Glass quilt</source>
        <translation>Looking Glass 퀼트</translation>
    </message>
    <message>
        <source>The quilt&apos;s tiles across.</source>
        <translation>퀼트의 가로 타일 수입니다.</translation>
    </message>
    <message>
        <source>The quilt&apos;s tiles from bottom to top.</source>
        <translation>퀼트의 세로 타일 수입니다.</translation>
    </message>
    <message>
        <source>Auto depth</source>
        <translation>자동 깊이</translation>
    </message>
    <message>
        <source>Sets the parallax and the depth so that stereo stays comfortable while you zoom.</source>
        <translation>확대해도 입체시가 편안하도록 시차와 깊이를 맞춥니다.</translation>
    </message>
    <message>
        <source>Comfort</source>
        <translation>편안함</translation>
    </message>
    <message>
        <source>How far apart the two eyes&apos; pictures of the scene lie on this screen. The green band is comfortable.</source>
        <translation>이 화면에서 두 눈의 상이 떨어진 거리입니다. 초록 띠가 편안한 범위입니다.</translation>
    </message>
    <message>
        <source>Comfortable: %1 to %2 mm</source>
        <translation>편안함: %1 ~ %2 mm</translation>
    </message>
    <message>
        <source>Too deep: %1 to %2 mm</source>
        <translation>너무 깊음: %1 ~ %2 mm</translation>
    </message>
    <message>
        <source>In front</source>
        <translation>앞</translation>
    </message>
    <message>
        <source>Screen</source>
        <translation>화면</translation>
    </message>
    <message>
        <source>Behind</source>
        <translation>뒤</translation>
    </message>
    <message>
        <source>Of the whole picture.</source>
        <translation>그림 전체의 크기입니다.</translation>
    </message>
    <message>
        <source>Transparent</source>
        <translation>투명</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>녹화</translation>
    </message>
    <message>
        <source>The simulation from where it is now, or one turn round the scene as it stands.</source>
        <translation>지금부터의 시뮬레이션 또는 현재 장면을 한 바퀴 도는 모습입니다.</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>프레임 수</translation>
    </message>
    <message>
        <source>The length of the film. 60 frames make a second.</source>
        <translation>동영상의 길이입니다. 60프레임이 1초입니다.</translation>
    </message>
    <message>
        <source>Display Set-up…</source>
        <translation>디스플레이 설정…</translation>
    </message>
    <message>
        <source>Zoom, or move a grabbed knot nearer or farther</source>
        <translation>확대/축소 또는 잡은 매듭을 앞뒤로 이동</translation>
    </message>
    <message>
        <source>Double click</source>
        <translation>두 번 클릭</translation>
    </message>
    <message>
        <source>In stereo, put that point on the screen&apos;s plane</source>
        <translation>입체 보기에서 그 점을 화면 평면에 놓기</translation>
    </message>
    <message>
        <source>Tablecloth</source>
        <translation>식탁보</translation>
    </message>
    <message>
        <source>Patterned cotton falls on a table.</source>
        <translation>무늬 있는 면이 식탁 위로 떨어집니다.</translation>
    </message>
    <message>
        <source>Draped Model</source>
        <translation>천을 덮은 모델</translation>
    </message>
    <message>
        <source>Silk falls on a model.</source>
        <translation>비단이 모델 위로 떨어집니다.</translation>
    </message>
    <message>
        <source>Cargo Net</source>
        <translation>화물 그물</translation>
    </message>
    <message>
        <source>A rope net falls over crates.</source>
        <translation>밧줄 그물이 상자 위로 떨어집니다.</translation>
    </message>
    <message>
        <source>Wear a Picture…</source>
        <translation>그림 입히기…</translation>
    </message>
    <message>
        <source>Copy Picture…</source>
        <translation>그림 복사…</translation>
    </message>
    <message>
        <source>Record a Film…</source>
        <translation>동영상 녹화…</translation>
    </message>
    <message>
        <source>Export Model…</source>
        <translation>모델 내보내기…</translation>
    </message>
    <message>
        <source>Export Selected Object…</source>
        <translation>선택한 개체 내보내기…</translation>
    </message>
    <message>
        <source>Locate %1</source>
        <translation>%1 찾기</translation>
    </message>
    <message>
        <source>Texture</source>
        <translation>텍스처</translation>
    </message>
    <message>
        <source>Make Net…</source>
        <translation>그물로 만들기…</translation>
    </message>
    <message>
        <source>Making a net…</source>
        <translation>그물을 만드는 중…</translation>
    </message>
    <message>
        <source>Numbered pictures</source>
        <translation>번호 붙은 그림</translation>
    </message>
    <message>
        <source>Add Solid</source>
        <translation>도형 추가</translation>
    </message>
    <message>
        <source>Drape a Cloth Over This</source>
        <translation>여기에 천 덮기</translation>
    </message>
    <message>
        <source>Remove Picture</source>
        <translation>그림 제거</translation>
    </message>
    <message>
        <source>Locate Texture…</source>
        <translation>텍스처 찾기…</translation>
    </message>
    <message>
        <source>Present On</source>
        <translation>프레젠테이션 화면</translation>
    </message>
    <message>
        <source>Test Card</source>
        <translation>테스트 카드</translation>
    </message>
    <message>
        <source>Close your right eye. Which letter does your left eye see?</source>
        <translation>오른쪽 눈을 감으세요. 왼쪽 눈에 어떤 글자가 보입니까?</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>배치</translation>
    </message>
    <message>
        <source>Drag an object or an arrow to move it, a ring to turn it, the square to scale it. Ctrl snaps.</source>
        <translation>개체나 화살표를 끌어 이동, 고리로 회전, 네모로 크기를 바꿉니다. Ctrl은 단계에 맞춥니다.</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>이동</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>회전</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>크기 변경</translation>
    </message>
    <message>
        <source>This desktop hides where the window is, so the eyes may be swapped. In full screen (F11) they are exact.</source>
        <translation>이 데스크톱은 창의 위치를 알려 주지 않아 좌우가 바뀔 수 있습니다. 전체 화면(F11)에서는 정확합니다.</translation>
    </message>
    <message>
        <source>Screen width</source>
        <translation>화면 너비</translation>
    </message>
    <message>
        <source>The width of the whole screen&apos;s picture, or of a projector&apos;s.</source>
        <translation>화면 전체 또는 프로젝터 영상의 너비입니다.</translation>
    </message>
    <message>
        <source>Viewing distance</source>
        <translation>시청 거리</translation>
    </message>
    <message>
        <source>From your eyes to the screen.</source>
        <translation>눈에서 화면까지의 거리입니다.</translation>
    </message>
    <message>
        <source>This is %1 m across, so the cloth takes long to fall. If it is not, undo and set its unit.</source>
        <translation>너비가 %1 m여서 천이 떨어지는 데 오래 걸립니다. 아니라면 실행을 취소하고 단위를 설정하세요.</translation>
    </message>
    <message>
        <source>The file is cut short: it holds less than its header says.</source>
        <translation>파일이 잘렸습니다. 헤더에 적힌 것보다 내용이 적습니다.</translation>
    </message>
    <message>
        <source>To buy</source>
        <translation>구매량</translation>
    </message>
    <message>
        <source>%1, up</source>
        <translation>%1(위)</translation>
    </message>
    <message>
        <source>As usual for the format</source>
        <translation>형식의 기본값</translation>
    </message>
    <message>
        <source>Carries</source>
        <translation>적재 질량</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>설명서</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>뒤로</translation>
    </message>
    <message>
        <source>The lines cross in more places than the %L1 knots that a scene can hold.</source>
        <translation>선의 교차점이 장면에 담을 수 있는 매듭 %L1개보다 많습니다.</translation>
    </message>
    <message>
        <source>Simulating…</source>
        <translation>시뮬레이션 중…</translation>
    </message>
    <message>
        <source>Halve a net&apos;s spacing, and keep its size, pose and pins. Can be repeated.</source>
        <translation>그물의 간격을 절반으로 줄이고 크기, 자세, 핀은 유지합니다. 여러 번 쓸 수 있습니다.</translation>
    </message>
    <message>
        <source>Drawing…</source>
        <translation>그리는 중…</translation>
    </message>
    <message>
        <source>This would replace %1, which the scene is made from. Choose another name.</source>
        <translation>장면이 사용하는 %1 파일을 덮어쓰게 됩니다. 다른 이름을 고르세요.</translation>
    </message>
    <message>
        <source>Could not write the file: the disk is full.</source>
        <translation>파일을 쓸 수 없습니다. 디스크가 가득 찼습니다.</translation>
    </message>
    <message>
        <source>No earlier object of this name holds the file %1.</source>
        <translation>앞에 나온 이 이름의 개체 중에 %1 파일을 가진 것이 없습니다.</translation>
    </message>
    <message>
        <source>It stopped before the film was whole.</source>
        <translation>동영상이 완성되기 전에 멈췄습니다.</translation>
    </message>
    <message>
        <source>The film that was written has %L1 of its %L2 pictures.</source>
        <translation>저장된 동영상에 %L2장 중 %L1장만 있습니다.</translation>
    </message>
    <message>
        <source>The keys &quot;%1&quot; and &quot;%2&quot; disagree. Delete one of them.</source>
        <translation>&quot;%1&quot; 키와 &quot;%2&quot; 키가 서로 맞지 않습니다. 하나를 지우세요.</translation>
    </message>
    <message>
        <source>The new net does not have the old one&apos;s pins, loads, cuts, groups or pose.</source>
        <translation>새 그물에는 이전 그물의 핀, 하중, 절단, 그룹, 자세가 없습니다.</translation>
    </message>
    <message>
        <source>Classic rubber has no forces. Choose Cord or Fabric to get them.</source>
        <translation>클래식 고무에는 힘이 없습니다. 힘을 구하려면 줄이나 천을 고르세요.</translation>
    </message>
    <message>
        <source>Sets the columns to the nearest whole mesh. The width is then kept when the spacing changes.</source>
        <translation>가장 가까운 그물코 수에 맞춰 열을 정합니다. 그 뒤로는 간격을 바꿔도 너비가 유지됩니다.</translation>
    </message>
    <message>
        <source>Sets the rows to the nearest whole mesh. The height is then kept when the spacing changes.</source>
        <translation>가장 가까운 그물코 수에 맞춰 행을 정합니다. 그 뒤로는 간격을 바꿔도 높이가 유지됩니다.</translation>
    </message>
    <message>
        <source>At this spacing that makes %L1 knots along one side, and the limit is %L2.</source>
        <translation>이 간격에서는 한 변의 매듭이 %L1개가 됩니다. 한도는 %L2개입니다.</translation>
    </message>
    <message>
        <source>Sink per pass</source>
        <translation>처짐량</translation>
    </message>
    <message>
        <source>Auto sink</source>
        <translation>처짐량 자동</translation>
    </message>
    <message>
        <source>A change of shape rescales how far a knot sinks, so that the net hangs much as before. Setting that yourself switches this off.</source>
        <translation>모양을 바꾸면 그물이 전과 비슷하게 늘어지도록 처짐량을 조정합니다. 처짐량을 직접 정하면 꺼집니다.</translation>
    </message>
    <message>
        <source>cloth</source>
        <translation>천</translation>
    </message>
    <message>
        <source>walk</source>
        <translation>랜덤 워크</translation>
    </message>
    <message>
        <source>Pins removed, because they fell on a knot that has one: %L1 (%2)</source>
        <translation>이미 핀이 있는 매듭과 겹쳐 제거한 핀: %L1 (%2)</translation>
    </message>
    <message>
        <source>Cuts lost, because no new thread crosses them: %L1</source>
        <translation>가로지르는 새 실이 없어 사라진 절단: %L1</translation>
    </message>
    <message>
        <source>The group &quot;%1&quot; was removed: no new thread lies along it.</source>
        <translation>&quot;%1&quot; 그룹을 따라 놓인 새 실이 없어 그룹을 제거했습니다.</translation>
    </message>
    <message>
        <source>The pose does not fit the new shape, so the net lies as built.</source>
        <translation>자세가 새 모양에 맞지 않아 그물이 처음 만든 상태로 놓입니다.</translation>
    </message>
    <message>
        <source>Only a net that is built from columns and rows can be refined.</source>
        <translation>열과 행으로 만든 그물만 세분화할 수 있습니다.</translation>
    </message>
    <message>
        <source>In whole meshes, the sheet is %1 × %2 m.</source>
        <translation>그물코 단위로 맞추면 시트는 %1 × %2 m입니다.</translation>
    </message>
    <message>
        <source>net</source>
        <translation>그물</translation>
    </message>
    <message>
        <source>Line width</source>
        <translation>선 굵기</translation>
    </message>
    <message>
        <source>per second</source>
        <translation>매초</translation>
    </message>
    <message>
        <source>Colour by</source>
        <translation>색 구분</translation>
    </message>
    <message>
        <source>Orthographic</source>
        <translation>직교 투영</translation>
    </message>
    <message>
        <source>Draws without perspective, while stereo is off.</source>
        <translation>입체시가 꺼져 있는 동안 원근 없이 그립니다.</translation>
    </message>
    <message>
        <source>Pins and Loads</source>
        <translation>핀과 하중</translation>
    </message>
    <message>
        <source>Marks pinned and loaded knots in the styles that show no other knots.</source>
        <translation>매듭을 보여 주지 않는 스타일에서도 핀이나 하중이 있는 매듭을 표시합니다.</translation>
    </message>
    <message>
        <source>Pins at</source>
        <translation>핀 위치</translation>
    </message>
    <message>
        <source>The middle of the selected pins. They move together, also when you grab one.</source>
        <translation>선택한 핀들의 중심입니다. 하나를 잡아도 함께 움직입니다.</translation>
    </message>
    <message>
        <source>Shape and pins</source>
        <translation>모양과 핀</translation>
    </message>
    <message>
        <source>Material figures</source>
        <translation>소재 수치</translation>
    </message>
    <message>
        <source>Behaviour</source>
        <translation>동작</translation>
    </message>
    <message>
        <source>Look and play</source>
        <translation>모양새와 재생</translation>
    </message>
    <message>
        <source>Position and angles</source>
        <translation>위치와 각도</translation>
    </message>
    <message>
        <source>Metal %1, roughness %2</source>
        <translation>금속성 %1, 거칠기 %2</translation>
    </message>
    <message>
        <source>Unlit</source>
        <translation>조명 없음</translation>
    </message>
    <message>
        <source>Click a row to light up the meshes that use it.</source>
        <translation>행을 클릭하면 그것을 쓰는 메시가 강조됩니다.</translation>
    </message>
    <message>
        <source>not drawn</source>
        <translation>그리지 않음</translation>
    </message>
    <message>
        <source>unit %1 → %2</source>
        <translation>유닛 %1 → %2</translation>
    </message>
    <message>
        <source>border</source>
        <translation>테두리</translation>
    </message>
    <message>
        <source>group</source>
        <translation>그룹</translation>
    </message>
    <message>
        <source>Quit Knotwork?</source>
        <translation>Knotwork를 끝낼까요?</translation>
    </message>
    <message>
        <source>Middle click or I, while dragging</source>
        <translation>드래그 중 가운데 클릭 또는 I</translation>
    </message>
    <message>
        <source>Pin the knot where it is</source>
        <translation>매듭을 그 자리에 고정</translation>
    </message>
    <message>
        <source>Left drag on empty space</source>
        <translation>빈 곳을 왼쪽 드래그</translation>
    </message>
    <message>
        <source>Middle drag, right drag, Alt + left drag</source>
        <translation>가운데 드래그, 오른쪽 드래그, Alt + 왼쪽 드래그</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation>화살표 키</translation>
    </message>
    <message>
        <source>Shift + any way of turning</source>
        <translation>Shift + 회전 조작</translation>
    </message>
    <message>
        <source>Close or cancel whatever is open, or else ask whether to quit</source>
        <translation>열린 것을 닫거나 취소하고, 없으면 끝낼지 묻기</translation>
    </message>
    <message>
        <source>crate</source>
        <translation>나무 상자</translation>
    </message>
    <message>
        <source>foot</source>
        <translation>받침</translation>
    </message>
    <message>
        <source>stem</source>
        <translation>다리</translation>
    </message>
    <message>
        <source>trefoil</source>
        <translation>세잎 매듭</translation>
    </message>
    <message>
        <source>Layered Textures</source>
        <translation>겹친 텍스처</translation>
    </message>
    <message>
        <source>A crate that wears four textures at once. Click them in Properties.</source>
        <translation>텍스처 네 장을 한꺼번에 입힌 나무 상자입니다. 속성에서 클릭해 보세요.</translation>
    </message>
    <message>
        <source>Scenes, models and drawings</source>
        <translation>장면, 모델, 도면</translation>
    </message>
    <message>
        <source>These files exist already. Replace them too?</source>
        <translation>다음 파일이 이미 있습니다. 함께 바꿀까요?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>바꾸기</translation>
    </message>
    <message>
        <source>On</source>
        <translation>켬</translation>
    </message>
    <message>
        <source>Esc leaves full screen</source>
        <translation>Esc를 누르면 전체 화면이 끝납니다</translation>
    </message>
    <message>
        <source>Keep Its Own Coordinates</source>
        <translation>원래 좌표 유지</translation>
    </message>
    <message>
        <source>The model was moved to stand beside the scene.</source>
        <translation>모델을 장면 옆으로 옮겼습니다.</translation>
    </message>
    <message>
        <source>The model was moved to stand beside the scene, and scaled by %1 to suit it.</source>
        <translation>모델을 장면 옆으로 옮기고 크기에 맞게 %1배로 조정했습니다.</translation>
    </message>
    <message>
        <source>Refine</source>
        <translation>세분화</translation>
    </message>
    <message>
        <source>Halves the spacing, and keeps the size, the drape and the pins.</source>
        <translation>간격을 절반으로 줄이고 크기, 늘어진 모양, 핀은 유지합니다.</translation>
    </message>
    <message>
        <source>Parallax needs stereo. S switches it on.</source>
        <translation>시차에는 입체시가 필요합니다. S로 켭니다.</translation>
    </message>
    <message>
        <source>Drag from one knot, corner or surface to another to measure between them.</source>
        <translation>매듭, 모서리, 표면에서 다른 곳으로 드래그하면 그 사이를 잽니다.</translation>
    </message>
    <message>
        <source>Move Pins</source>
        <translation>핀 이동</translation>
    </message>
    <message>
        <source>The group &quot;%1&quot; lost threads to &quot;%2&quot;, which now lies along it.</source>
        <translation>&quot;%1&quot; 그룹의 실 일부가 겹치게 된 &quot;%2&quot; 그룹으로 넘어갔습니다.</translation>
    </message>
    <message>
        <source>Auto sink is off, so the finer net will hang lower.</source>
        <translation>처짐량 자동이 꺼져 있어 촘촘해진 그물이 더 낮게 처집니다.</translation>
    </message>
    <message>
        <source>Only a drawing has layers.</source>
        <translation>레이어는 도면에만 있습니다.</translation>
    </message>
    <message>
        <source>Only a table or a drawing takes an encoding.</source>
        <translation>인코딩은 표나 도면에만 지정할 수 있습니다.</translation>
    </message>
    <message>
        <source>Take these layers of a drawing, in place of those that it shows.</source>
        <translation>표시된 레이어 대신 도면의 이 레이어들을 가져옵니다.</translation>
    </message>
    <message>
        <source>The code page of a table that is not Unicode, such as windows-1252.</source>
        <translation>유니코드가 아닌 표의 코드 페이지(예: windows-1252)입니다.</translation>
    </message>
    <message>
        <source>There is no net to settle.</source>
        <translation>정지 형상을 구할 그물이 없습니다.</translation>
    </message>
    <message>
        <source>Bytes after the last triangle left out: %1</source>
        <translation>마지막 삼각형 뒤에서 제외한 바이트: %1</translation>
    </message>
    <message>
        <source>Curves and curved surfaces left out: %1</source>
        <translation>제외한 곡선과 곡면: %1</translation>
    </message>
    <message>
        <source>Faces and edges left out, which make no sense: %1</source>
        <translation>올바르지 않아 제외한 면과 모서리: %1</translation>
    </message>
    <message>
        <source>Beams of a lattice left out: %1</source>
        <translation>제외한 격자 빔: %1</translation>
    </message>
    <message>
        <source>The encoding &quot;%1&quot; is not known.</source>
        <translation>&quot;%1&quot; 인코딩을 알 수 없습니다.</translation>
    </message>
    <message>
        <source>The text is not Unicode. Choose its encoding, such as windows-1252 or Shift_JIS, or save it as UTF-8.</source>
        <translation>텍스트가 유니코드가 아닙니다. windows-1252나 Shift_JIS 같은 인코딩을 고르거나 UTF-8로 저장하세요.</translation>
    </message>
    <message>
        <source>The text is not in the encoding %1.</source>
        <translation>텍스트가 %1 인코딩이 아닙니다.</translation>
    </message>
    <message>
        <source>Two columns are headed &quot;%1&quot;.</source>
        <translation>제목이 &quot;%1&quot;인 열이 두 개입니다.</translation>
    </message>
    <message>
        <source>Rows left out, which are not anchors: %1 (%2)</source>
        <translation>앵커가 아니어서 제외한 행: %1 (%2)</translation>
    </message>
    <message>
        <source>Row %1, column &quot;%2&quot;</source>
        <translation>%1행, &quot;%2&quot; 열</translation>
    </message>
    <message>
        <source>Expected a number, but the cell is empty.</source>
        <translation>숫자가 필요하지만 셀이 비어 있습니다.</translation>
    </message>
    <message>
        <source>Expected a number, but found &quot;%1&quot;.</source>
        <translation>숫자가 필요하지만 &quot;%1&quot;이(가) 있습니다.</translation>
    </message>
    <message>
        <source>Row %1</source>
        <translation>%1행</translation>
    </message>
    <message>
        <source>It has %1 cells under %2 headings. Put a number that has a comma in quotes, and give every column a heading.</source>
        <translation>제목 %2개에 셀이 %1개 있습니다. 쉼표가 든 숫자는 따옴표로 묶고 모든 열에 제목을 붙이세요.</translation>
    </message>
    <message>
        <source>A table can have at most %L1 anchors.</source>
        <translation>표의 앵커는 최대 %L1개입니다.</translation>
    </message>
    <message>
        <source>The unit &quot;%1&quot; is not known. Write m, cm, mm, ft or in.</source>
        <translation>&quot;%1&quot; 단위를 알 수 없습니다. m, cm, mm, ft, in 중 하나를 쓰세요.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; could mean two things: its mark may be a decimal one, or stand between thousands. Write all numbers with one decimal mark, and nothing between thousands.</source>
        <translation>&quot;%1&quot;은(는) 두 가지로 읽힙니다. 기호가 소수점인지 천 단위 구분인지 알 수 없습니다. 모든 숫자를 같은 소수점으로, 천 단위 구분 없이 쓰세요.</translation>
    </message>
    <message>
        <source>Layers left out: %1 (%2)</source>
        <translation>제외한 레이어: %1 (%2)</translation>
    </message>
    <message>
        <source>The DXF group %1 should be a number, but is &quot;%2&quot;.</source>
        <translation>DXF 그룹 %1은(는) 숫자여야 하지만 &quot;%2&quot;입니다.</translation>
    </message>
    <message>
        <source>This is a DWG drawing. Save it as DXF.</source>
        <translation>DWG 도면입니다. DXF로 저장하세요.</translation>
    </message>
    <message>
        <source>Expected a DXF group code, but found &quot;%1&quot;.</source>
        <translation>DXF 그룹 코드가 필요하지만 &quot;%1&quot;이(가) 있습니다.</translation>
    </message>
    <message>
        <source>With its blocks, the drawing has more than %L1 parts.</source>
        <translation>블록을 펼치면 도면의 요소가 %L1개를 넘습니다.</translation>
    </message>
    <message>
        <source>The block contains itself, or is nested too deeply.</source>
        <translation>블록이 자신을 포함하거나 너무 깊이 중첩되어 있습니다.</translation>
    </message>
    <message>
        <source>Blocks left out, which are not in the file: %1 (%2)</source>
        <translation>파일에 없어 제외한 블록: %1 (%2)</translation>
    </message>
    <message>
        <source>Invisible entities left out: %1</source>
        <translation>제외한 보이지 않는 요소: %1</translation>
    </message>
    <message>
        <source>Entities in paper space left out: %1</source>
        <translation>제외한 도면 공간의 요소: %1</translation>
    </message>
    <message>
        <source>Texts left out, which name no point: %1</source>
        <translation>점의 이름이 아니어서 제외한 문자: %1</translation>
    </message>
    <message>
        <source>Lines of the file left out, which make no sense: %1 (the first is &quot;%2&quot;)</source>
        <translation>올바르지 않아 제외한 파일의 줄: %1 (첫 줄은 &quot;%2&quot;)</translation>
    </message>
    <message>
        <source>The anchors all lie on one line. Give just two for a rope.</source>
        <translation>앵커가 모두 한 직선 위에 있습니다. 줄로 만들려면 두 개만 지정하세요.</translation>
    </message>
    <message>
        <source>Expected from 2 to %L1 anchors, but found %L2.</source>
        <translation>앵커는 2~%L1개여야 하지만 %L2개입니다.</translation>
    </message>
    <message>
        <source>The drawing has no lines to make a net of.</source>
        <translation>도면에 그물로 만들 선이 없습니다.</translation>
    </message>
    <message>
        <source>No line is longer than the weld distance. Check the unit.</source>
        <translation>병합 거리보다 긴 선이 없습니다. 단위를 확인하세요.</translation>
    </message>
    <message>
        <source>Nothing is drawn in a layer &quot;%1&quot;. Did you mean &quot;%2&quot;?</source>
        <translation>&quot;%1&quot; 레이어에는 그려진 것이 없습니다. &quot;%2&quot;을(를) 뜻하셨나요?</translation>
    </message>
    <message>
        <source>The axis that points up in the file. The usual one is Z for DXF, CSV and 3MF, and otherwise Y.</source>
        <translation>파일에서 위를 향하는 축입니다. 보통 DXF, CSV, 3MF는 Z이고 나머지는 Y입니다.</translation>
    </message>
    <message>
        <source>Turns the object about x, then about the axis that is up, then about the third.</source>
        <translation>개체를 x축, 위쪽 축, 나머지 축 순서로 회전합니다.</translation>
    </message>
    <message>
        <source>Where the object&apos;s origin lies.</source>
        <translation>개체의 원점 위치입니다.</translation>
    </message>
    <message>
        <source>The force on each selected knot. A weight is negative along the axis that is up.</source>
        <translation>선택한 각 매듭에 걸리는 힘입니다. 무게는 위쪽 축에서 음수입니다.</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>레이어</translation>
    </message>
    <message>
        <source>Picture of the file</source>
        <translation>파일 미리 보기</translation>
    </message>
    <message>
        <source>Western European</source>
        <translation>서유럽</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>중앙 유럽</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>키릴 문자</translation>
    </message>
    <message>
        <source>Greek</source>
        <translation>그리스어</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>튀르키예어</translation>
    </message>
    <message>
        <source>Baltic</source>
        <translation>발트어</translation>
    </message>
    <message>
        <source>Hebrew</source>
        <translation>히브리어</translation>
    </message>
    <message>
        <source>Arabic</source>
        <translation>아랍어</translation>
    </message>
    <message>
        <source>Thai</source>
        <translation>태국어</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>일본어</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>한국어</translation>
    </message>
    <message>
        <source>Simplified Chinese</source>
        <translation>중국어 간체</translation>
    </message>
    <message>
        <source>Traditional Chinese</source>
        <translation>중국어 번체</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>인코딩</translation>
    </message>
    <message>
        <source>The code page in which the file was saved. Choose the one in which the names look right.</source>
        <translation>파일을 저장할 때 쓴 코드 페이지입니다. 이름이 올바르게 보이는 것을 고르세요.</translation>
    </message>
    <message>
        <source>Site model</source>
        <translation>현장 모델</translation>
    </message>
    <message>
        <source>Take as</source>
        <translation>가져올 형태</translation>
    </message>
    <message>
        <source>A site model only stands beside the nets, and can be a collider.</source>
        <translation>현장 모델은 그물 곁에 놓이기만 하며 충돌체가 될 수 있습니다.</translation>
    </message>
    <message>
        <source>Size: %1 m</source>
        <translation>크기: %1 m</translation>
    </message>
    <message>
        <source>A scene has its own units.</source>
        <translation>장면에는 자체 단위가 있습니다.</translation>
    </message>
    <message>
        <source>The axis that points up in the file.</source>
        <translation>파일에서 위를 향하는 축입니다.</translation>
    </message>
    <message>
        <source>A slicer&apos;s modifiers left out: %1</source>
        <translation>제외한 슬라이서 수정자: %1</translation>
    </message>
    <message>
        <source>Columns left out: %1 (%2)</source>
        <translation>제외한 열: %1 (%2)</translation>
    </message>
    <message>
        <source>No row names all three columns x, y and z, or easting, northing and elevation. Put such headings above the numbers.</source>
        <translation>세 열 이름 x, y, z(또는 easting, northing, elevation)가 모두 있는 행이 없습니다. 숫자 위에 제목을 넣으세요.</translation>
    </message>
    <message>
        <source>Entities left out, which give no lines: %1 (%2)</source>
        <translation>선이 되지 않아 제외한 요소: %1 (%2)</translation>
    </message>
    <message>
        <source>Entities taken without their thickness: %1</source>
        <translation>두께 없이 가져온 요소: %1</translation>
    </message>
    <message>
        <source>Clipped blocks taken whole: %1</source>
        <translation>자르지 않고 가져온 블록: %1</translation>
    </message>
    <message>
        <source>No point lies on a line, so the corners are pinned.</source>
        <translation>선 위에 놓인 점이 없어 모서리를 고정했습니다.</translation>
    </message>
    <message>
        <source>Ends that stop just short of a line: %1. A larger weld distance would tie them.</source>
        <translation>선에 조금 못 미치는 끝: %1. 병합 거리를 늘리면 묶입니다.</translation>
    </message>
    <message>
        <source>The drawing states no unit. It was read in metres, and is very large.</source>
        <translation>도면에 단위가 없습니다. 미터로 읽었으며 매우 큽니다.</translation>
    </message>
    <message>
        <source>Size: %1 m, read in %2 with %3 up</source>
        <translation>크기: %1 m (단위 %2, %3 위쪽)</translation>
    </message>
    <message>
        <source>Materials that no material file describes, drawn plain: %1 (%2)</source>
        <translation>어느 재질 파일에도 없어 단색으로 그리는 재질: %1 (%2)</translation>
    </message>
    <message>
        <source>Parts of the file left out: %1 (%2)</source>
        <translation>제외한 파일 부분: %1 (%2)</translation>
    </message>
    <message>
        <source>The table gives two units. Give one for all of it, or one in each heading.</source>
        <translation>표에 단위가 두 개 있습니다. 표 전체에 하나 또는 제목마다 하나씩 지정하세요.</translation>
    </message>
    <message>
        <source>Where it falls, seen from above. The default is the middle.</source>
        <translation>위에서 본 낙하 위치입니다. 기본값은 가운데입니다.</translation>
    </message>
    <message>
        <source>Drop a ball into the nets, and report the peaks.</source>
        <translation>그물에 공을 떨어뜨리고 최댓값을 보고합니다.</translation>
    </message>
    <message>
        <source>Quick stepping: forces are true only at rest</source>
        <translation>빠른 계산: 힘은 정지 상태에서만 정확함</translation>
    </message>
    <message>
        <source>First stop all that swings.</source>
        <translation>먼저 모든 흔들림을 멈춥니다.</translation>
    </message>
    <message>
        <source>No object is called &quot;%1&quot;. Did you mean &quot;%2&quot;?</source>
        <translation>이름이 &quot;%1&quot;인 개체가 없습니다. &quot;%2&quot;을(를) 뜻하셨나요?</translation>
    </message>
    <message>
        <source>A load has either a &quot;force&quot; or a &quot;mass&quot;, and only a mass can have a &quot;velocity&quot;.</source>
        <translation>하중에는 &quot;force&quot;와 &quot;mass&quot; 중 하나만 있어야 하며, &quot;velocity&quot;는 질량에만 쓸 수 있습니다.</translation>
    </message>
    <message>
        <source>The pose is damaged. Delete the key &quot;pose&quot; to start afresh.</source>
        <translation>자세가 손상되었습니다. &quot;pose&quot; 키를 지우면 처음부터 시작합니다.</translation>
    </message>
    <message>
        <source>The mass of the ball.</source>
        <translation>공의 질량입니다.</translation>
    </message>
    <message>
        <source>The size of the ball.</source>
        <translation>공의 크기입니다.</translation>
    </message>
    <message>
        <source>How far it falls before it meets the net.</source>
        <translation>그물에 닿기 전까지 떨어지는 거리입니다.</translation>
    </message>
    <message>
        <source>Anchor rating</source>
        <translation>앵커 정격</translation>
    </message>
    <message>
        <source>The force at which an anchor fails.</source>
        <translation>앵커가 파손되는 힘입니다.</translation>
    </message>
    <message>
        <source>The ball is rigid, and so are the anchors. Rope stretches in proportion to its load, and knots neither slip nor weaken it. Real knots, wear and sunlight can each halve its strength. This does not replace a physical test.</source>
        <translation>공과 앵커는 강체입니다. 줄은 하중에 비례해 늘어나고, 매듭은 미끄러지거나 줄을 약하게 하지 않습니다. 실제로는 매듭, 마모, 햇빛이 각각 강도를 절반으로 줄일 수 있습니다. 실물 시험을 대신하지 않습니다.</translation>
    </message>
    <message>
        <source>test ball</source>
        <translation>시험 공</translation>
    </message>
    <message>
        <source>A drop test needs a net of cord or fabric, and no classic net.</source>
        <translation>낙하 시험에는 끈이나 천으로 된 그물이 필요하며, 클래식 그물은 없어야 합니다.</translation>
    </message>
    <message>
        <source>A drop test needs gravity.</source>
        <translation>낙하 시험에는 중력이 필요합니다.</translation>
    </message>
    <message>
        <source>The ball would meet no net there. Choose another spot, or a ball that is larger than the meshes.</source>
        <translation>그 위치에서는 공이 그물에 닿지 않습니다. 다른 위치나 그물코보다 큰 공을 고르세요.</translation>
    </message>
    <message>
        <source>The ball falls through the net, or off it.</source>
        <translation>공이 그물을 뚫거나 밖으로 떨어집니다.</translation>
    </message>
    <message>
        <source>It strikes what lies below.</source>
        <translation>아래에 있는 것에 부딪힙니다.</translation>
    </message>
    <message>
        <source>A thread breaks.</source>
        <translation>실이 끊어집니다.</translation>
    </message>
    <message>
        <source>An anchor fails.</source>
        <translation>앵커가 파손됩니다.</translation>
    </message>
    <message>
        <source>The net catches the ball.</source>
        <translation>그물이 공을 받아 냅니다.</translation>
    </message>
    <message>
        <source>Fails:</source>
        <translation>불합격:</translation>
    </message>
    <message>
        <source>%1, which is %2 % of %3</source>
        <translation>%1 (%3의 %2 %)</translation>
    </message>
    <message>
        <source>Deepest point</source>
        <translation>최저점</translation>
    </message>
    <message>
        <source>%1, which is %2 below the net at rest</source>
        <translation>%1 (정지한 그물보다 %2 아래)</translation>
    </message>
    <message>
        <source>Clearance left</source>
        <translation>남은 여유 거리</translation>
    </message>
    <message>
        <source>nothing lies below</source>
        <translation>아래에 아무것도 없음</translation>
    </message>
    <message>
        <source>Peak rope force</source>
        <translation>줄의 최대 힘</translation>
    </message>
    <message>
        <source>Peak anchor force, at %1</source>
        <translation>앵커의 최대 힘 (%1)</translation>
    </message>
    <message>
        <source>Deceleration</source>
        <translation>감속도</translation>
    </message>
    <message>
        <source>%1 m/s², or %2 g</source>
        <translation>%1 m/s² (%2 g)</translation>
    </message>
    <message>
        <source>%1 on the floor</source>
        <translation>%1이(가) 바닥을 누르는 힘</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1이(가) %2을(를) 미는 힘</translation>
    </message>
    <message>
        <source>Quick stepping is set, so masses, bodies and tearing do not follow the real motion. Forces are true only at rest.</source>
        <translation>빠른 계산으로 설정되어 질량, 물체, 찢어짐이 실제 움직임을 따르지 않습니다. 힘은 정지 상태에서만 정확합니다.</translation>
    </message>
    <message>
        <source>Faithful stepping would take over %L1 substeps a frame, so it is quick, and forces are true only at rest. Use longer threads.</source>
        <translation>충실한 계산에는 프레임마다 %L1번이 넘는 하위 단계가 필요해 빠른 계산을 쓰며, 힘은 정지 상태에서만 정확합니다. 더 긴 실을 쓰세요.</translation>
    </message>
    <message>
        <source>Threads too light or too short to follow were given %1 g of extra inertia.</source>
        <translation>너무 가볍거나 짧아 따라갈 수 없는 실에 관성 %1 g을 더했습니다.</translation>
    </message>
    <message>
        <source>Times that knots were stopped, to keep them from passing through something: %L1</source>
        <translation>통과를 막으려고 매듭을 멈춘 횟수: %L1</translation>
    </message>
    <message>
        <source>knot %1</source>
        <translation>매듭 %1</translation>
    </message>
    <message>
        <source>deepest point %1</source>
        <translation>최저점 %1</translation>
    </message>
    <message>
        <source>peak tension %1, at most %2 % of a breaking load</source>
        <translation>최대 장력 %1, 파단 하중의 최대 %2 %</translation>
    </message>
    <message>
        <source>peak on a pin %1, at %2</source>
        <translation>핀의 최대 힘 %1 (%2)</translation>
    </message>
    <message>
        <source>peak acceleration %1 m/s², or %2 g</source>
        <translation>최대 가속도 %1 m/s² (%2 g)</translation>
    </message>
    <message>
        <source>Kinetic</source>
        <translation>운동</translation>
    </message>
    <message>
        <source>Elastic</source>
        <translation>탄성</translation>
    </message>
    <message>
        <source>Potential</source>
        <translation>위치</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>손실</translation>
    </message>
    <message>
        <source>Work put in</source>
        <translation>가한 일</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>속력</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>가속도</translation>
    </message>
    <message>
        <source>Lowest knot</source>
        <translation>가장 낮은 매듭</translation>
    </message>
    <message>
        <source>Largest force on a pin</source>
        <translation>핀의 가장 큰 힘</translation>
    </message>
    <message>
        <source>Force on the pin at knot %1</source>
        <translation>매듭 %1의 핀에 걸리는 힘</translation>
    </message>
    <message>
        <source>Tension of thread %1</source>
        <translation>실 %1의 장력</translation>
    </message>
    <message>
        <source>Settled. The forces are in balance to %1 of the weight and loads.</source>
        <translation>정지했습니다. 힘이 무게와 하중의 %1 이내로 평형을 이룹니다.</translation>
    </message>
    <message>
        <source>Nothing holds it. Put it over a net, or add a floor.</source>
        <translation>받쳐 주는 것이 없습니다. 그물 위에 두거나 바닥을 추가하세요.</translation>
    </message>
    <message>
        <source>It does not come to rest.</source>
        <translation>정지하지 않습니다.</translation>
    </message>
    <message>
        <source>With a mass it is a free body, which falls and collides. Without one it is fixed.</source>
        <translation>질량이 있으면 떨어지고 충돌하는 자유 물체가 됩니다. 없으면 고정됩니다.</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>속도</translation>
    </message>
    <message>
        <source>The velocity with which a body starts.</source>
        <translation>물체의 처음 속도입니다.</translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation>반발</translation>
    </message>
    <message>
        <source>The share of its speed with which a body rebounds from the floor, colliders and other bodies.</source>
        <translation>바닥, 충돌체, 다른 물체에서 튕겨 나올 때 남는 속력의 비율입니다.</translation>
    </message>
    <message>
        <source>A mass that the selected knots share evenly. 0 removes it.</source>
        <translation>선택한 매듭이 고르게 나누어 드는 질량입니다. 0이면 없앱니다.</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>손실률</translation>
    </message>
    <message>
        <source>The share of the stretching energy that is lost in one cycle. 0 is perfectly elastic.</source>
        <translation>한 주기에 잃는 늘어남 에너지의 비율입니다. 0은 완전 탄성입니다.</translation>
    </message>
    <message>
        <source>At most %1 knots of a net can be plotted.</source>
        <translation>그물 하나에서 매듭을 최대 %1개까지 그래프로 그릴 수 있습니다.</translation>
    </message>
    <message>
        <source>A pin can ride only on a solid, a model or a net.</source>
        <translation>핀은 도형, 모델, 그물에만 붙일 수 있습니다.</translation>
    </message>
    <message>
        <source>A pin on a net needs the key &quot;to&quot;, with a knot of that net. Other pins must not have it.</source>
        <translation>그물에 붙는 핀에는 그 그물의 매듭을 가리키는 &quot;to&quot; 키가 필요합니다. 다른 핀에는 쓸 수 없습니다.</translation>
    </message>
    <message>
        <source>A knot cannot be tied to itself.</source>
        <translation>매듭을 자기 자신에 묶을 수 없습니다.</translation>
    </message>
    <message>
        <source>Coulomb&apos;s coefficient of friction between all things that touch.</source>
        <translation>맞닿는 모든 것 사이의 쿨롱 마찰 계수입니다.</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>자동</translation>
    </message>
    <message>
        <source>Faithful</source>
        <translation>충실</translation>
    </message>
    <message>
        <source>Quick</source>
        <translation>빠름</translation>
    </message>
    <message>
        <source>Stepping</source>
        <translation>계산 방식</translation>
    </message>
    <message>
        <source>Faithful stepping follows the real motion. Quick stepping is for very fine, stiff nets, and is true only at rest.</source>
        <translation>충실한 계산은 실제 움직임을 따릅니다. 빠른 계산은 아주 촘촘하고 뻣뻣한 그물용이며 정지 상태에서만 정확합니다.</translation>
    </message>
    <message>
        <source>Cord and fabric take the substeps that they need. When off, they take one quick substep for each iteration.</source>
        <translation>끈과 천이 필요한 만큼 하위 단계를 밟습니다. 끄면 반복마다 빠른 하위 단계를 한 번 밟습니다.</translation>
    </message>
    <message>
        <source>Slows everything that moves, beyond what the air and the materials do.</source>
        <translation>공기와 소재의 작용에 더해, 움직이는 모든 것을 늦춥니다.</translation>
    </message>
    <message>
        <source>Air</source>
        <translation>공기</translation>
    </message>
    <message>
        <source>The density of the air. 0 is a vacuum.</source>
        <translation>공기의 밀도입니다. 0은 진공입니다.</translation>
    </message>
    <message>
        <source>The velocity of the air, which pushes cord, fabric and bodies.</source>
        <translation>끈, 천, 물체를 미는 공기의 속도입니다.</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>없음</translation>
    </message>
    <message>
        <source>Tied to</source>
        <translation>묶인 곳</translation>
    </message>
    <message>
        <source>Pins the knots to a solid or a model, so that they move with it, or to the nearest knots of another net.</source>
        <translation>매듭을 도형이나 모델에 고정해 함께 움직이게 하거나, 다른 그물의 가장 가까운 매듭에 묶습니다.</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>그래프</translation>
    </message>
    <message>
        <source>Results plots these knots, their pins and the threads between them over time.</source>
        <translation>이 매듭과 핀, 그 사이 실의 시간 변화를 결과에 그래프로 그립니다.</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>에너지</translation>
    </message>
    <message>
        <source>Run the scene to see its peaks and its energy. To plot a knot, a pin or a thread, select its knots and tick Plot.</source>
        <translation>장면을 실행하면 최댓값과 에너지가 보입니다. 매듭, 핀, 실을 그래프로 보려면 그 매듭을 선택하고 그래프를 켜세요.</translation>
    </message>
    <message>
        <source>Only faithful stepping of cord, fabric and bodies has peaks and energy.</source>
        <translation>최댓값과 에너지는 끈, 천, 물체를 충실하게 계산할 때만 나옵니다.</translation>
    </message>
    <message>
        <source>At Rest</source>
        <translation>정지 상태</translation>
    </message>
    <message>
        <source>In Motion</source>
        <translation>움직일 때</translation>
    </message>
    <message>
        <source>Drop Test…</source>
        <translation>낙하 시험…</translation>
    </message>
    <message>
        <source>Motion over Time</source>
        <translation>시간에 따른 움직임</translation>
    </message>
    <message>
        <source>bed</source>
        <translation>매트</translation>
    </message>
    <message>
        <source>chain</source>
        <translation>사슬</translation>
    </message>
    <message>
        <source>cord</source>
        <translation>끈</translation>
    </message>
    <message>
        <source>crossbar</source>
        <translation>크로스바</translation>
    </message>
    <message>
        <source>flag</source>
        <translation>깃발</translation>
    </message>
    <message>
        <source>frame</source>
        <translation>틀</translation>
    </message>
    <message>
        <source>hammock</source>
        <translation>해먹</translation>
    </message>
    <message>
        <source>post</source>
        <translation>골대</translation>
    </message>
    <message>
        <source>rope</source>
        <translation>줄</translation>
    </message>
    <message>
        <source>top</source>
        <translation>상판</translation>
    </message>
    <message>
        <source>Safety Net</source>
        <translation>안전망</translation>
    </message>
    <message>
        <source>A net catches 100 kg. Results has the peaks.</source>
        <translation>그물이 100 kg을 받아 냅니다. 최댓값은 결과에 있습니다.</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>골문</translation>
    </message>
    <message>
        <source>A football flies into the net. Grab it and throw it again.</source>
        <translation>축구공이 그물로 날아듭니다. 잡아서 다시 던져 보세요.</translation>
    </message>
    <message>
        <source>Trampoline</source>
        <translation>트램펄린</translation>
    </message>
    <message>
        <source>A ball of 60 kg bounces on taut fabric.</source>
        <translation>60 kg 공이 팽팽한 천 위에서 튑니다.</translation>
    </message>
    <message>
        <source>Pendulum</source>
        <translation>진자</translation>
    </message>
    <message>
        <source>1 kg on 1 m of cord. Results plots its energy.</source>
        <translation>1 m 끈에 1 kg. 에너지는 결과의 그래프에 나옵니다.</translation>
    </message>
    <message>
        <source>Wave on a Rope</source>
        <translation>줄의 파동</translation>
    </message>
    <message>
        <source>A pluck splits in two, and each half comes back upside down.</source>
        <translation>펄스가 둘로 갈라지고, 각각 뒤집혀 돌아옵니다.</translation>
    </message>
    <message>
        <source>Hanging Chain</source>
        <translation>늘어진 사슬</translation>
    </message>
    <message>
        <source>A chain falls into a catenary.</source>
        <translation>사슬이 떨어져 현수선을 이룹니다.</translation>
    </message>
    <message>
        <source>Run the scene first.</source>
        <translation>먼저 장면을 실행하세요.</translation>
    </message>
    <message>
        <source>Spot, %1</source>
        <translation>위치 %1</translation>
    </message>
    <message>
        <source>Where it falls, seen from above. Selected knots set this.</source>
        <translation>위에서 본 낙하 위치입니다. 매듭을 선택하면 그 위치가 됩니다.</translation>
    </message>
    <message>
        <source>load</source>
        <translation>하중</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>종류</translation>
    </message>
    <message>
        <source>A mass has weight and inertia. A force stays the same however the knot moves.</source>
        <translation>질량에는 무게와 관성이 있습니다. 힘은 매듭이 어떻게 움직여도 그대로입니다.</translation>
    </message>
    <message>
        <source>Add Load</source>
        <translation>하중 추가</translation>
    </message>
    <message>
        <source>Drop Test</source>
        <translation>낙하 시험</translation>
    </message>
    <message>
        <source>ball</source>
        <translation>공</translation>
    </message>
    <message>
        <source>Add Load…</source>
        <translation>하중 추가…</translation>
    </message>
    <message>
        <source>Falling Ball</source>
        <translation>떨어지는 공</translation>
    </message>
    <message>
        <source>Calm</source>
        <translation>진정</translation>
    </message>
    <message>
        <source>Stops all that swings.</source>
        <translation>모든 흔들림을 멈춥니다.</translation>
    </message>
    <message>
        <source>Calming</source>
        <translation>진정 중</translation>
    </message>
    <message>
        <source>Knots stopped at contacts: %L1</source>
        <translation>접촉에서 멈춘 매듭: %L1</translation>
    </message>
    <message>
        <source>Extra inertia: %1 g</source>
        <translation>추가 관성: %1 g</translation>
    </message>
    <message>
        <source>Move Body</source>
        <translation>물체 이동</translation>
    </message>
    <message>
        <source>Drag a knot or a body to pull it, or empty space to turn. Middle click pins, the wheel zooms.</source>
        <translation>매듭이나 물체를 끌어 당기고, 빈 곳을 끌어 회전합니다. 가운데 클릭은 고정, 휠은 확대입니다.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is in the way of the falling ball. Choose another spot, or remove it.</source>
        <translation>&quot;%1&quot;이(가) 공이 떨어지는 길을 막고 있습니다. 다른 지점을 고르거나 치우세요.</translation>
    </message>
    <message>
        <source>Calm has damped part of this run.</source>
        <translation>이 실행의 일부는 진정으로 감쇠되었습니다.</translation>
    </message>
    <message>
        <source>For the test, damping is now 0 and stepping faithful. Undo brings your settings back.</source>
        <translation>시험을 위해 감쇠를 0으로, 계산 방식을 충실로 바꿨습니다. 실행 취소하면 설정이 돌아옵니다.</translation>
    </message>
    <message>
        <source>It strikes an anchor, or something else that is rigid.</source>
        <translation>앵커나 다른 단단한 것에 부딪힙니다.</translation>
    </message>
    <message>
        <source>A body was inside a net, and was pushed out. The peaks include that push, so start it clear.</source>
        <translation>물체가 그물 안에 있어 밀려났습니다. 최댓값에 그 힘이 포함되므로 떨어진 곳에서 시작하세요.</translation>
    </message>
    <message>
        <source>A body struck a pin. Both are rigid, so the peak force there means nothing.</source>
        <translation>물체가 핀에 부딪혔습니다. 둘 다 강체이므로 그곳의 최대 힘은 의미가 없습니다.</translation>
    </message>
    <message>
        <source>A body was inside a net</source>
        <translation>물체가 그물 안에 있었습니다</translation>
    </message>
    <message>
        <source>Only a net of cord can be given a tension.</source>
        <translation>장력은 줄 그물에만 지정할 수 있습니다.</translation>
    </message>
    <message>
        <source>Find the least tension at which the net sags no more than this under its loads.</source>
        <translation>하중을 받은 그물의 처짐이 이 값 이하가 되는 최소 장력을 구합니다.</translation>
    </message>
    <message>
        <source>Largest push in a bar</source>
        <translation>막대의 최대 압축력</translation>
    </message>
    <message>
        <source>Most of a breaking or buckling load</source>
        <translation>파단·좌굴 하중 대비 최대 비율</translation>
    </message>
    <message>
        <source>Bars</source>
        <translation>막대</translation>
    </message>
    <message>
        <source>Used</source>
        <translation>사용률</translation>
    </message>
    <message>
        <source>Buckles at</source>
        <translation>좌굴 하중</translation>
    </message>
    <message>
        <source>Quick stepping is set, but bars and rings are always stepped faithfully.</source>
        <translation>빠른 진행이 설정되어 있지만 막대와 고리는 항상 충실하게 계산됩니다.</translation>
    </message>
    <message>
        <source>No lengths give the ropes the tension that is set, so they are cut as if they stayed as built. Settle shows where.</source>
        <translation>지정한 장력이 되는 길이가 없어 줄을 처음 모양 그대로인 것으로 보고 잘랐습니다. 위치는 &quot;정지 형상&quot;에서 확인하세요.</translation>
    </message>
    <message>
        <source>At a tension of %1 N it sags %2 m under its loads.</source>
        <translation>장력 %1 N에서 하중을 받으면 %2 m 처집니다.</translation>
    </message>
    <message>
        <source>Largest sag</source>
        <translation>최대 처짐</translation>
    </message>
    <message>
        <source>The part with knot %1 slides away, since all of its pins slide the way that it is pulled. Fix one of them.</source>
        <translation>매듭 %1이(가) 있는 부분은 모든 핀이 당겨지는 방향으로 미끄러져 빠져나갑니다. 하나를 고정하세요.</translation>
    </message>
    <message>
        <source>The bar at knot %1 topples. Guy it on all sides, or shorten its guys.</source>
        <translation>매듭 %1의 막대가 쓰러집니다. 사방에 버팀줄을 매거나 버팀줄을 줄이세요.</translation>
    </message>
    <message>
        <source>The bar at knot %1 is part of a mechanism: it can move without any force. Brace it, or tighten its ropes.</source>
        <translation>매듭 %1의 막대는 힘 없이도 움직이는 기구의 일부입니다. 가새를 대거나 줄을 당기세요.</translation>
    </message>
    <message>
        <source>It flutters in this wind, most of all at knot %1, and has no rest shape. Tighten it there, or run it to see the peaks.</source>
        <translation>이 바람에서는 펄럭이며(매듭 %1에서 가장 심함) 정지 형상이 없습니다. 그 부분을 당기거나 실행하여 최댓값을 확인하세요.</translation>
    </message>
    <message>
        <source>No rest shape was found. The forces are furthest from balance at knot %1. Run it to see what moves, and settle from there.</source>
        <translation>정지 형상을 찾지 못했습니다. 힘의 불균형은 매듭 %1에서 가장 큽니다. 실행하여 움직이는 부분을 보고 거기서 정지 형상을 구하세요.</translation>
    </message>
    <message>
        <source>The bar from knot %1 to %2 buckles: it is pushed with %3 N, and Euler&apos;s load is %4 N. Make it thicker or shorter.</source>
        <translation>매듭 %1에서 %2까지의 막대가 좌굴합니다. 압축력은 %3 N, 오일러 하중은 %4 N입니다. 더 굵거나 짧게 하세요.</translation>
    </message>
    <message>
        <source>The bar from knot %1 to %2 is overloaded, at %3 % of its strength. Make it thicker.</source>
        <translation>매듭 %1에서 %2까지의 막대가 과부하입니다(강도의 %3 %). 더 굵게 하세요.</translation>
    </message>
    <message>
        <source>Steel</source>
        <translation>강철</translation>
    </message>
    <message>
        <source>Aluminium</source>
        <translation>알루미늄</translation>
    </message>
    <message>
        <source>Timber</source>
        <translation>목재</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>두께</translation>
    </message>
    <message>
        <source>The thickness of a tube&apos;s wall. When off, it is a solid rod.</source>
        <translation>관의 벽 두께입니다. 끄면 속이 찬 봉이 됩니다.</translation>
    </message>
    <message>
        <source>EI: the bending rigidity, from which the load at which it buckles follows.</source>
        <translation>EI: 굽힘 강성입니다. 좌굴 하중이 여기서 정해집니다.</translation>
    </message>
    <message>
        <source>Bar&apos;s name</source>
        <translation>막대 이름</translation>
    </message>
    <message>
        <source>What the list of bars calls it.</source>
        <translation>막대 목록에 표시되는 이름입니다.</translation>
    </message>
    <message>
        <source>%1, %2 mm</source>
        <translation>%1, %2 mm</translation>
    </message>
    <message>
        <source>Nylon rope</source>
        <translation>나일론 줄</translation>
    </message>
    <message>
        <source>Polyester rope</source>
        <translation>폴리에스터 줄</translation>
    </message>
    <message>
        <source>HMPE rope</source>
        <translation>HMPE 줄</translation>
    </message>
    <message>
        <source>Wire rope, 7 × 19</source>
        <translation>와이어로프 7 × 19</translation>
    </message>
    <message>
        <source>The stretch that a data sheet gives at a share of the breaking load. It sets the stiffness.</source>
        <translation>자료표에 나온, 파단 하중의 일정 비율에서의 늘어남입니다. 강성을 정합니다.</translation>
    </message>
    <message>
        <source>At share of break</source>
        <translation>파단 하중 비율</translation>
    </message>
    <message>
        <source>The share of the breaking load at which it stretches that much.</source>
        <translation>그만큼 늘어날 때의 파단 하중 대비 비율입니다.</translation>
    </message>
    <message>
        <source>Rope&apos;s name</source>
        <translation>줄 이름</translation>
    </message>
    <message>
        <source>What the list of rope to buy calls it. The window remembers a rope that has a name.</source>
        <translation>구매 목록에 표시되는 이름입니다. 이름을 붙인 줄은 기억됩니다.</translation>
    </message>
    <message>
        <source>In place of slack: each rope of cord is cut so that this is its largest tension under the net&apos;s own weight.</source>
        <translation>여유 대신 지정합니다. 그물의 자중에서 최대 장력이 이 값이 되도록 각 줄을 자릅니다.</translation>
    </message>
    <message>
        <source>Own material</source>
        <translation>별도 재질</translation>
    </message>
    <message>
        <source>Gives the group another rope and slack than the rest of the net, or makes it bars.</source>
        <translation>그룹에 그물의 나머지와 다른 줄과 여유를 주거나 막대로 만듭니다.</translation>
    </message>
    <message>
        <source>Bar</source>
        <translation>막대</translation>
    </message>
    <message>
        <source>Cord only pulls. A bar pushes too.</source>
        <translation>줄은 당기기만 합니다. 막대는 밀기도 합니다.</translation>
    </message>
    <message>
        <source>Rings removed, because the new shape has no thread for them: %L1</source>
        <translation>새 모양에 해당하는 실이 없어 제거한 고리: %L1</translation>
    </message>
    <message>
        <source>rigging</source>
        <translation>삭구</translation>
    </message>
    <message>
        <source>bars</source>
        <translation>막대</translation>
    </message>
    <message>
        <source>The net has no other rope that knot %1 could ride along.</source>
        <translation>매듭 %1이(가) 타고 갈 다른 줄이 그물에 없습니다.</translation>
    </message>
    <message>
        <source>The two ends lie at the same place.</source>
        <translation>두 끝이 같은 위치에 있습니다.</translation>
    </message>
    <message>
        <source>Ring&apos;s friction</source>
        <translation>고리의 마찰</translation>
    </message>
    <message>
        <source>Between the ring and its rope: about 0.02 for a good pulley, and 0.2 for a plain ring.</source>
        <translation>고리와 줄 사이의 마찰입니다. 좋은 도르래는 약 0.02, 보통 고리는 약 0.2입니다.</translation>
    </message>
    <message>
        <source>A pin that is tied to something cannot slide.</source>
        <translation>다른 것에 묶인 핀은 미끄러질 수 없습니다.</translation>
    </message>
    <message>
        <source>A pin slides along one direction that is not zero, or in the plane of two that differ.</source>
        <translation>핀은 0이 아닌 한 방향이나 서로 다른 두 방향의 평면에서 미끄러집니다.</translation>
    </message>
    <message>
        <source>A net can have at most %L1 rings.</source>
        <translation>그물 하나에는 고리를 최대 %L1개 둘 수 있습니다.</translation>
    </message>
    <message>
        <source>Knot %1 is an end of thread %2, so it cannot ride along it. Give the ring a knot of its own.</source>
        <translation>매듭 %1은(는) 실 %2의 끝이므로 그 실을 타고 갈 수 없습니다. 고리에 별도의 매듭을 주세요.</translation>
    </message>
    <message>
        <source>A ring rides along rope, and thread %1 is a bar. Use a pin that slides.</source>
        <translation>고리는 줄을 타고 가는데 실 %1은(는) 막대입니다. 미끄러지는 핀을 쓰세요.</translation>
    </message>
    <message>
        <source>At most %L1 rings can start on one thread.</source>
        <translation>실 하나에서 시작할 수 있는 고리는 최대 %L1개입니다.</translation>
    </message>
    <message>
        <source>edges</source>
        <translation>모서리</translation>
    </message>
    <message>
        <source>mast</source>
        <translation>기둥</translation>
    </message>
    <message>
        <source>The gap leaves no room in the frame for a mesh.</source>
        <translation>틈이 커서 틀 안에 그물코가 들어가지 않습니다.</translation>
    </message>
    <message>
        <source>In whole meshes, the net does not fit in the frame. Widen the gap.</source>
        <translation>그물코를 정수로 맞추면 그물이 틀에 들어가지 않습니다. 틈을 넓히세요.</translation>
    </message>
    <message>
        <source>lacing</source>
        <translation>엮음줄</translation>
    </message>
    <message>
        <source>The length of the mast.</source>
        <translation>기둥의 길이입니다.</translation>
    </message>
    <message>
        <source>The distance between neighbouring anchors.</source>
        <translation>이웃한 앵커 사이의 거리입니다.</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>단 수</translation>
    </message>
    <message>
        <source>The ropes that run level round it.</source>
        <translation>수평으로 한 바퀴 도는 줄의 수입니다.</translation>
    </message>
    <message>
        <source>Meshes</source>
        <translation>그물코 수</translation>
    </message>
    <message>
        <source>The meshes across each face.</source>
        <translation>각 면의 가로 그물코 수입니다.</translation>
    </message>
    <message>
        <source>The size of the frame, from eye to eye.</source>
        <translation>고리못에서 고리못까지 잰 틀의 크기입니다.</translation>
    </message>
    <message>
        <source>Gap</source>
        <translation>틈</translation>
    </message>
    <message>
        <source>The room for the lacing, between the frame and the net.</source>
        <translation>틀과 그물 사이의 엮음줄 공간입니다.</translation>
    </message>
    <message>
        <source>Eyes every</source>
        <translation>고리못 간격</translation>
    </message>
    <message>
        <source>The distance between the frame&apos;s eyes.</source>
        <translation>틀의 고리못 사이 거리입니다.</translation>
    </message>
    <message>
        <source>My ropes</source>
        <translation>내 줄</translation>
    </message>
    <message>
        <source>The ropes that you have named. Deleting a rope&apos;s name takes it off this list.</source>
        <translation>이름을 붙인 줄입니다. 이름을 지우면 이 목록에서 빠집니다.</translation>
    </message>
    <message>
        <source>No</source>
        <translation>아니요</translation>
    </message>
    <message>
        <source>On a line</source>
        <translation>직선 위</translation>
    </message>
    <message>
        <source>In a plane</source>
        <translation>평면 안</translation>
    </message>
    <message>
        <source>Slides</source>
        <translation>미끄러짐</translation>
    </message>
    <message>
        <source>The pin moves freely along a rail, or in a plane.</source>
        <translation>핀이 레일을 따라 또는 평면 안에서 자유롭게 움직입니다.</translation>
    </message>
    <message>
        <source>Along</source>
        <translation>방향</translation>
    </message>
    <message>
        <source>Plane faces</source>
        <translation>평면의 법선</translation>
    </message>
    <message>
        <source>The direction of the rail, or the one at right angles to the plane.</source>
        <translation>레일의 방향 또는 평면에 수직인 방향입니다.</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>고리</translation>
    </message>
    <message>
        <source>The rope that runs through the knot slides through it, as through a pulley. A knot at a rope&apos;s end rides along the nearest other rope.</source>
        <translation>매듭을 지나는 줄이 도르래처럼 그 안을 미끄러집니다. 줄 끝의 매듭은 가장 가까운 다른 줄을 타고 갑니다.</translation>
    </message>
    <message>
        <source>Find Tension for a Sag…</source>
        <translation>처짐에 맞는 장력 찾기…</translation>
    </message>
    <message>
        <source>List of Bars</source>
        <translation>막대 목록</translation>
    </message>
    <message>
        <source>tensegrity</source>
        <translation>텐세그리티</translation>
    </message>
    <message>
        <source>zipline</source>
        <translation>집라인</translation>
    </message>
    <message>
        <source>Play Pyramid</source>
        <translation>놀이 피라미드</translation>
    </message>
    <message>
        <source>A mast, four edge ropes at 3 kN, and three children.</source>
        <translation>기둥 하나, 3 kN의 모서리 줄 네 개, 어린이 세 명.</translation>
    </message>
    <message>
        <source>Zipline</source>
        <translation>집라인</translation>
    </message>
    <message>
        <source>80 kg roll down 30 m of wire rope between two masts.</source>
        <translation>80 kg이 두 기둥 사이 30 m의 와이어를 타고 내려갑니다.</translation>
    </message>
    <message>
        <source>Tensegrity</source>
        <translation>텐세그리티</translation>
    </message>
    <message>
        <source>Three bars that do not touch, held by nine ropes.</source>
        <translation>서로 닿지 않는 막대 세 개를 줄 아홉 개가 붙잡습니다.</translation>
    </message>
    <message>
        <source>Loft Net</source>
        <translation>로프트 그물</translation>
    </message>
    <message>
        <source>pyramid</source>
        <translation>피라미드</translation>
    </message>
    <message>
        <source>Laced Net</source>
        <translation>엮어 맨 그물</translation>
    </message>
    <message>
        <source>Finds the least tension at which the net sags no more than this under its loads of %1.</source>
        <translation>하중 %1에서 처짐이 이 값 이하가 되는 최소 장력을 구합니다.</translation>
    </message>
    <message>
        <source>The net has no loads, so this is its sag under its own weight. To add one, select a knot first.</source>
        <translation>그물에 하중이 없으므로 자중에 의한 처짐입니다. 하중을 더하려면 먼저 매듭을 선택하세요.</translation>
    </message>
    <message>
        <source>Tension for a Sag</source>
        <translation>처짐에 맞는 장력</translation>
    </message>
    <message>
        <source>Delete Selected Knots</source>
        <translation>선택한 매듭 삭제</translation>
    </message>
    <message>
        <source>Play Pyramid…</source>
        <translation>놀이 피라미드…</translation>
    </message>
    <message>
        <source>Laced Net…</source>
        <translation>엮어 맨 그물…</translation>
    </message>
    <message>
        <source>Click where it starts and where it ends, or type its length and press Enter. With Shift, a point lies in the air.</source>
        <translation>시작점과 끝점을 클릭하거나 길이를 입력하고 Enter를 누르세요. Shift를 누르면 점이 공중에 놓입니다.</translation>
    </message>
    <message>
        <source>Draw Rope</source>
        <translation>줄 그리기</translation>
    </message>
    <message>
        <source>Draw Bar</source>
        <translation>막대 그리기</translation>
    </message>
    <message>
        <source>Compression</source>
        <translation>압축</translation>
    </message>
    <message>
        <source>On a thread</source>
        <translation>실 위</translation>
    </message>
    <message>
        <source>Upright</source>
        <translation>수직</translation>
    </message>
    <message>
        <source>Along %1</source>
        <translation>%1 방향</translation>
    </message>
    <message>
        <source>Pinned on %1</source>
        <translation>%1에 고정</translation>
    </message>
    <message>
        <source>In the air</source>
        <translation>공중</translation>
    </message>
    <message>
        <source>Pinned on the ground</source>
        <translation>땅에 고정</translation>
    </message>
    <message>
        <source>Compression %1 N</source>
        <translation>압축 %1 N</translation>
    </message>
    <message>
        <source>A new group needs the key &quot;threads&quot;. The groups so far are: %1.</source>
        <translation>새 그룹에는 &quot;threads&quot; 키가 필요합니다. 지금 있는 그룹: %1.</translation>
    </message>
    <message>
        <source>No tension that it can bear keeps its sag within %1 m. Take stiffer or stronger rope, or allow more sag.</source>
        <translation>견딜 수 있는 장력으로는 처짐을 %1 m 이내로 할 수 없습니다. 더 뻣뻣하거나 강한 줄을 쓰거나 처짐을 더 허용하세요.</translation>
    </message>
    <message>
        <source>At a tension of %1 N it sags %2 m with its riders half way along.</source>
        <translation>장력 %1 N에서, 미끄러지는 하중이 중간에 있을 때 처짐은 %2 m입니다.</translation>
    </message>
    <message>
        <source>No length gives the rope with knots %1 and %2 its tension. A free edge needs a group with a far greater tension, a heavy rope more tension, and a loose end slack.</source>
        <translation>매듭 %1과(와) %2의 줄은 어떤 길이로도 그 장력이 되지 않습니다. 자유로운 가장자리에는 장력이 훨씬 큰 그룹이, 무거운 줄에는 더 큰 장력이, 풀린 끝에는 여유가 필요합니다.</translation>
    </message>
    <message>
        <source>So that its bars stay as built, only the tautest rope has the tension that is set. The others have what balances it.</source>
        <translation>막대가 만든 그대로 있도록 가장 팽팽한 줄만 설정한 장력을 가집니다. 나머지는 그것과 균형을 이루는 장력을 가집니다.</translation>
    </message>
    <message>
        <source>Its ropes are cut as if what it touches or is tied to neither gave nor pushed. Check their tensions.</source>
        <translation>줄 길이는 닿아 있거나 묶인 대상이 밀리지도 밀지도 않는다고 보고 구했습니다. 장력을 확인하세요.</translation>
    </message>
    <message>
        <source>A net with rings cannot have self collision, which would jam them.</source>
        <translation>고리가 있는 그물에는 자체 충돌을 쓸 수 없습니다. 고리가 걸리기 때문입니다.</translation>
    </message>
    <message>
        <source>Tension and cutting</source>
        <translation>장력과 재단</translation>
    </message>
    <message>
        <source>Settle only this load case, and give its shape and forces.</source>
        <translation>이 하중 케이스만 풀어 그 형상과 힘을 냅니다.</translation>
    </message>
    <message>
        <source>There is no net called &quot;%1&quot;. Did you mean &quot;%2&quot;?</source>
        <translation>&quot;%1&quot;(이)라는 그물이 없습니다. &quot;%2&quot;을(를) 뜻했습니까?</translation>
    </message>
    <message>
        <source>A case can have only one roving mass on each net. Add the masses, or make a case for each.</source>
        <translation>한 케이스에는 그물마다 이동 질량을 하나만 둘 수 있습니다. 질량을 합하거나 각각 케이스를 만드십시오.</translation>
    </message>
    <message>
        <source>Only a roving mass has a spread. Give each knot its share of this one.</source>
        <translation>분포 지름은 이동 질량에만 있습니다. 이 질량은 매듭마다 나누어 주십시오.</translation>
    </message>
    <message>
        <source>A key starts with world, view, checks, project or an object&apos;s name, and a dot. Did you mean &quot;%1&quot;?</source>
        <translation>키는 world, view, checks, project 또는 개체 이름과 점으로 시작합니다. &quot;%1&quot;을(를) 뜻했습니까?</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>작성자</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>날짜</translation>
    </message>
    <message>
        <source>Revision</source>
        <translation>개정</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>쪽</translation>
    </message>
    <message>
        <source>and %L1 more</source>
        <translation>외 %L1개</translation>
    </message>
    <message>
        <source>World</source>
        <translation>환경</translation>
    </message>
    <message>
        <source>Knots: %L1; threads: %L2; cut: %L3</source>
        <translation>매듭: %L1, 실: %L2, 잘림: %L3</translation>
    </message>
    <message>
        <source>Threads: %L1</source>
        <translation>실: %L1</translation>
    </message>
    <message>
        <source>Over</source>
        <translation>범위</translation>
    </message>
    <message>
        <source>Places tried: %L1</source>
        <translation>시도한 위치: %L1</translation>
    </message>
    <message>
        <source>in the middle</source>
        <translation>가운데</translation>
    </message>
    <message>
        <source>Case</source>
        <translation>케이스</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>예</translation>
    </message>
    <message>
        <source>no</source>
        <translation>아니요</translation>
    </message>
    <message>
        <source>%1 at %2, on knot %3</source>
        <translation>%1, 위치 %2, 매듭 %3</translation>
    </message>
    <message>
        <source>%1 at %2, on knots %3</source>
        <translation>%1, 위치 %2, 매듭 %3</translation>
    </message>
    <message>
        <source>The pin at knot %1 slides along %2</source>
        <translation>매듭 %1의 핀은 %2 방향으로 미끄러짐</translation>
    </message>
    <message>
        <source>The pin at knot %1 is tied to %2</source>
        <translation>매듭 %1의 핀은 %2에 묶임</translation>
    </message>
    <message>
        <source>Rings: %L1, each with a friction of %2</source>
        <translation>고리: %L1개, 마찰은 각각 %2</translation>
    </message>
    <message>
        <source>Rigging</source>
        <translation>리깅</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>입력 조건</translation>
    </message>
    <message>
        <source>Solved by Knotwork %1.</source>
        <translation>Knotwork %1(으)로 계산했습니다.</translation>
    </message>
    <message>
        <source>The design, with every knot but without models, is attached to this PDF as design.knotwork.</source>
        <translation>설계 데이터(모든 매듭 포함, 모델 제외)는 이 PDF에 design.knotwork로 첨부되어 있습니다.</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>방법</translation>
    </message>
    <message>
        <source>Limits of the model</source>
        <translation>계산 모델의 한계</translation>
    </message>
    <message>
        <source>Rope stretches in proportion to its load and does not creep. Knots neither slip nor weaken it, and anchors do not yield. Real knots, wear and sunlight can each halve a rope&apos;s strength. Loads are as given, without factors, and at rest except in a drop test: a jump or a fall causes many times the force of the same weight.</source>
        <translation>줄은 하중에 비례해 늘어나며 크리프가 없습니다. 매듭은 미끄러지지도 줄을 약하게 하지도 않으며, 앵커는 움직이지 않습니다. 실제 매듭, 마모, 햇빛은 각각 줄의 강도를 절반으로 낮출 수 있습니다. 하중은 입력 그대로이고 계수가 없으며, 낙하 시험 외에는 정적입니다. 뛰거나 떨어지면 같은 무게의 몇 배나 되는 힘이 생깁니다.</translation>
    </message>
    <message>
        <source>Bars are straight and pin-ended, and buckle at Euler&apos;s load.</source>
        <translation>막대는 곧고 양 끝이 핀 접합이며, 오일러 하중에서 좌굴합니다.</translation>
    </message>
    <message>
        <source>A roving mass stands on knots. Each force is the largest of the places that were tried.</source>
        <translation>이동 질량은 매듭 위에 놓입니다. 각 힘은 시도한 위치 가운데 최댓값입니다.</translation>
    </message>
    <message>
        <source>A dropped ball is rigid, and does not replace a physical test.</source>
        <translation>떨어뜨리는 공은 강체이며 실물 시험을 대신하지 않습니다.</translation>
    </message>
    <message>
        <source>Clearance is that of the ropes, without what hangs from them, and not where they run down to an anchor.</source>
        <translation>여유 간격은 줄 기준이며, 매달린 것과 앵커로 내려가는 부분은 포함하지 않습니다.</translation>
    </message>
    <message>
        <source>A rope that is cut 1 mm wrong may change its tension by up to %1.</source>
        <translation>줄을 1 mm 잘못 자르면 장력이 최대 %1 달라질 수 있습니다.</translation>
    </message>
    <message>
        <source>Have anything that carries people checked by an engineer.</source>
        <translation>사람을 지탱하는 것은 반드시 기술자의 검토를 받으십시오.</translation>
    </message>
    <message>
        <source>These are the forces on the anchors, each in its worst case and without a safety factor.</source>
        <translation>앵커에 걸리는 힘입니다. 각각 최악의 케이스 값이며 안전율은 포함하지 않습니다.</translation>
    </message>
    <message>
        <source>Bill of materials</source>
        <translation>자재 명세</translation>
    </message>
    <message>
        <source>Shop Drawing</source>
        <translation>제작도</translation>
    </message>
    <message>
        <source>cut %1</source>
        <translation>절단 %1</translation>
    </message>
    <message>
        <source>up to %1</source>
        <translation>최대 %1</translation>
    </message>
    <message>
        <source>%1 equal steps to %2</source>
        <translation>%2까지 %1등분</translation>
    </message>
    <message>
        <source>Ropes to cut</source>
        <translation>자를 줄</translation>
    </message>
    <message>
        <source>Marks are in %1 from the cut end, on rope without tension. They show where it is tied. The sketches are not to scale.</source>
        <translation>표시는 장력이 없는 줄의 절단 끝에서 잰 거리(%1)이며 묶는 자리를 나타냅니다. 약도는 축척에 맞지 않습니다.</translation>
    </message>
    <message>
        <source>Sag</source>
        <translation>처짐</translation>
    </message>
    <message>
        <source>Plan and elevations, at 1:%1</source>
        <translation>평면도와 입면도 (1:%1)</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>평면</translation>
    </message>
    <message>
        <source>Dimensions are in %1, as it hangs under its own loads. Print at actual size.</source>
        <translation>치수 단위는 %1이며 상시 하중으로 매달린 상태 기준입니다. 실제 크기로 인쇄하십시오.</translation>
    </message>
    <message>
        <source>The floor is at a height of %1.</source>
        <translation>바닥 높이는 %1입니다.</translation>
    </message>
    <message>
        <source>The orange shape is the deepest sag, in the case %1.</source>
        <translation>주황색 형상은 케이스 %1에서의 최대 처짐입니다.</translation>
    </message>
    <message>
        <source>Each rope&apos;s type stands nearer to the end that its marks count from.</source>
        <translation>각 줄의 종류는 표시를 세기 시작하는 끝 가까이에 적혀 있습니다.</translation>
    </message>
    <message>
        <source>Ropes with no room for a label: %L1. The cut list has the knots of each.</source>
        <translation>라벨을 둘 자리가 없는 줄: %L1개. 각 줄의 매듭은 절단 목록에 있습니다.</translation>
    </message>
    <message>
        <source>Seen from above it encloses no area, so no snow can lie on it. Put masses on its knots.</source>
        <translation>위에서 볼 때 둘러싼 면적이 없어 눈이 쌓일 수 없습니다. 매듭에 질량을 두십시오.</translation>
    </message>
    <message>
        <source>Own loads</source>
        <translation>상시 하중</translation>
    </message>
    <message>
        <source>The roving mass was at knot %1.</source>
        <translation>이동 질량은 매듭 %1에 있었습니다.</translation>
    </message>
    <message>
        <source>The net has no free knot to stand on. Unpin one, or draw a knot on a rope.</source>
        <translation>그물에 올라설 자유 매듭이 없습니다. 핀을 풀거나 줄 위에 매듭을 그리십시오.</translation>
    </message>
    <message>
        <source>Force on an anchor</source>
        <translation>앵커의 힘</translation>
    </message>
    <message>
        <source>Deflection</source>
        <translation>변위</translation>
    </message>
    <message>
        <source>netting</source>
        <translation>망지</translation>
    </message>
    <message>
        <source>mass at knot %1</source>
        <translation>질량은 매듭 %1</translation>
    </message>
    <message>
        <source>Safety factor of bars</source>
        <translation>막대의 안전율</translation>
    </message>
    <message>
        <source>Safety factor of ropes</source>
        <translation>줄의 안전율</translation>
    </message>
    <message>
        <source>A bar is overloaded, at %1 of the load at which it buckles or breaks.</source>
        <translation>막대가 과부하입니다. 좌굴 또는 파단 하중의 %1입니다.</translation>
    </message>
    <message>
        <source>A rope is overloaded, at %1 of its breaking load.</source>
        <translation>줄이 과부하입니다. 파단 하중의 %1입니다.</translation>
    </message>
    <message>
        <source>%1: %2, but it must be %3.</source>
        <translation>%1: %2, 요구값은 %3.</translation>
    </message>
    <message>
        <source>the floor</source>
        <translation>바닥</translation>
    </message>
    <message>
        <source>Clearance to %1</source>
        <translation>%1까지의 여유 간격</translation>
    </message>
    <message>
        <source>no contact</source>
        <translation>접촉 없음</translation>
    </message>
    <message>
        <source>touches</source>
        <translation>닿음</translation>
    </message>
    <message>
        <source>The net touches %1.</source>
        <translation>그물이 %1에 닿습니다.</translation>
    </message>
    <message>
        <source>passes through</source>
        <translation>통과함</translation>
    </message>
    <message>
        <source>The net passes through %1.</source>
        <translation>그물이 %1을(를) 통과합니다.</translation>
    </message>
    <message>
        <source>An answer</source>
        <translation>해</translation>
    </message>
    <message>
        <source>none</source>
        <translation>없음</translation>
    </message>
    <message>
        <source>Catching the ball</source>
        <translation>공 받아내기</translation>
    </message>
    <message>
        <source>caught</source>
        <translation>받아냄</translation>
    </message>
    <message>
        <source>strikes something</source>
        <translation>부딪힘</translation>
    </message>
    <message>
        <source>not caught</source>
        <translation>받아내지 못함</translation>
    </message>
    <message>
        <source>The ball strikes an anchor, or something else that is rigid.</source>
        <translation>공이 앵커나 다른 단단한 것에 부딪힙니다.</translation>
    </message>
    <message>
        <source>A clearance is asked for, but no rope hangs over a floor or near a site.</source>
        <translation>여유 간격이 지정되었지만 바닥 위나 현장 가까이에 걸린 줄이 없습니다.</translation>
    </message>
    <message>
        <source>FAILS %1 of %2 checks.</source>
        <translation>불합격: %2개 검토 중 %1개.</translation>
    </message>
    <message>
        <source>No check fails, but not everything was checked.</source>
        <translation>불합격은 없지만 검토하지 않은 것이 있습니다.</translation>
    </message>
    <message>
        <source>PASSES every check.</source>
        <translation>모든 검토에 합격.</translation>
    </message>
    <message>
        <source>No check fails, but a safety factor is not set.</source>
        <translation>불합격은 없지만 안전율이 설정되지 않았습니다.</translation>
    </message>
    <message>
        <source>square</source>
        <translation>사각</translation>
    </message>
    <message>
        <source>diamond</source>
        <translation>마름모</translation>
    </message>
    <message>
        <source>hexagonal</source>
        <translation>육각</translation>
    </message>
    <message>
        <source>%1 meshes (%2) of %3 from knot to knot, %4 unstretched</source>
        <translation>%1코(%2), 매듭 간격 %3, 늘이지 않은 크기 %4</translation>
    </message>
    <message>
        <source>Clearance</source>
        <translation>여유 간격</translation>
    </message>
    <message>
        <source>Netting</source>
        <translation>망지</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>합격</translation>
    </message>
    <message>
        <source>FAIL</source>
        <translation>불합격</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>검토</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>결과</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>검토 항목</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>계산값</translation>
    </message>
    <message>
        <source>Required</source>
        <translation>요구값</translation>
    </message>
    <message>
        <source>Cases</source>
        <translation>케이스</translation>
    </message>
    <message>
        <source>Anchor</source>
        <translation>앵커</translation>
    </message>
    <message>
        <source>Netting of %1: %2</source>
        <translation>%1 망지: %2</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>종류</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>평균</translation>
    </message>
    <message>
        <source>Peak</source>
        <translation>최대</translation>
    </message>
    <message>
        <source>One pin</source>
        <translation>핀 하나</translation>
    </message>
    <message>
        <source>Upwards</source>
        <translation>위쪽</translation>
    </message>
    <message>
        <source>First pin</source>
        <translation>첫 핀</translation>
    </message>
    <message>
        <source>Last pin</source>
        <translation>마지막 핀</translation>
    </message>
    <message>
        <source>Sides</source>
        <translation>변</translation>
    </message>
    <message>
        <source>At a tension of %1 N it sags %2 m in its worst case.</source>
        <translation>장력 %1 N에서 최악의 케이스의 처짐은 %2 m입니다.</translation>
    </message>
    <message>
        <source>It needs no more, and less would leave it slack.</source>
        <translation>더는 필요 없으며, 이보다 약하면 느슨해집니다.</translation>
    </message>
    <message>
        <source>How far a net may hang below the chord or the surface between its supports.</source>
        <translation>지점을 잇는 현이나 면 아래로 그물이 처져도 되는 거리입니다.</translation>
    </message>
    <message>
        <source>Only the case &quot;%1&quot; was solved, of %2.</source>
        <translation>케이스 %2개 중 &quot;%1&quot;만 풀었습니다.</translation>
    </message>
    <message>
        <source>The case &quot;%1&quot; has no loads.</source>
        <translation>케이스 &quot;%1&quot;에 하중이 없습니다.</translation>
    </message>
    <message>
        <source>It has no faces, so the clearance to it is not checked.</source>
        <translation>면이 없어 여유 간격을 검토하지 않습니다.</translation>
    </message>
    <message>
        <source>Some long threads need more knots to sag or to carry a roving mass. Settle adds them.</source>
        <translation>일부 긴 실은 처지거나 이동 질량을 실으려면 매듭이 더 필요합니다. 정지 형상이 매듭을 추가합니다.</translation>
    </message>
    <message>
        <source>Bars are loaded only at their ends: none is checked for bending under a roving mass.</source>
        <translation>막대는 양 끝에서만 하중을 받습니다. 이동 질량에 의한 휨은 검토하지 않습니다.</translation>
    </message>
    <message>
        <source>Without its loads it has no rest shape, so deflections count from where it is built.</source>
        <translation>하중이 없으면 정지 형상이 없으므로 변위는 만든 위치에서 잽니다.</translation>
    </message>
    <message>
        <source>A case cannot have both a roving mass and a drop test.</source>
        <translation>한 케이스에 이동 질량과 낙하 시험을 함께 둘 수 없습니다.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no group called &quot;%2&quot;.</source>
        <translation>&quot;%1&quot;에 &quot;%2&quot;(이)라는 그룹이 없습니다.</translation>
    </message>
    <message>
        <source>The scene has no load cases.</source>
        <translation>장면에 하중 케이스가 없습니다.</translation>
    </message>
    <message>
        <source>There is no case called &quot;%1&quot;. The cases are: %2.</source>
        <translation>&quot;%1&quot;(이)라는 케이스가 없습니다. 케이스: %2.</translation>
    </message>
    <message>
        <source>A scene can have at most %1 load cases.</source>
        <translation>장면의 하중 케이스는 최대 %1개입니다.</translation>
    </message>
    <message>
        <source>Another case is already called &quot;%1&quot;.</source>
        <translation>&quot;%1&quot;(이)라는 케이스가 이미 있습니다.</translation>
    </message>
    <message>
        <source>Safety, ropes</source>
        <translation>줄 안전율</translation>
    </message>
    <message>
        <source>Each rope&apos;s breaking load must be this many times its largest tension.</source>
        <translation>각 줄의 파단 하중은 최대 장력의 이 배수 이상이어야 합니다.</translation>
    </message>
    <message>
        <source>Safety, bars</source>
        <translation>막대 안전율</translation>
    </message>
    <message>
        <source>The load at which each bar buckles or breaks must be this many times its largest.</source>
        <translation>각 막대의 좌굴 또는 파단 하중은 최대 하중의 이 배수 이상이어야 합니다.</translation>
    </message>
    <message>
        <source>The force that an anchor may carry. No safety factor is added to it.</source>
        <translation>앵커가 받아도 되는 힘입니다. 안전율은 더하지 않습니다.</translation>
    </message>
    <message>
        <source>How far loads may move a net from where it hangs under its own weight.</source>
        <translation>자중으로 매달린 위치에서 하중 때문에 그물이 움직여도 되는 거리입니다.</translation>
    </message>
    <message>
        <source>How far nets must stay from the floor, models and solids. At 0, they may touch what collides.</source>
        <translation>그물이 바닥, 모델, 도형에서 떨어져 있어야 하는 거리입니다. 0이면 충돌하는 것에는 닿아도 됩니다.</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>프로젝트</translation>
    </message>
    <message>
        <source>The title. Without one, the file&apos;s name is printed.</source>
        <translation>제목입니다. 비워 두면 파일 이름을 인쇄합니다.</translation>
    </message>
    <message>
        <source>Who made the design.</source>
        <translation>설계한 사람입니다.</translation>
    </message>
    <message>
        <source>It is printed as typed. Without one, the day of the export is.</source>
        <translation>입력한 그대로 인쇄합니다. 비워 두면 내보낸 날짜가 됩니다.</translation>
    </message>
    <message>
        <source>A letter or a number that tells this issue from others.</source>
        <translation>이 판을 다른 판과 구별하는 글자나 번호입니다.</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>용지</translation>
    </message>
    <message>
        <source>The size of the pages.</source>
        <translation>쪽의 크기입니다.</translation>
    </message>
    <message>
        <source>Rope</source>
        <translation>줄</translation>
    </message>
    <message>
        <source>Snow</source>
        <translation>눈</translation>
    </message>
    <message>
        <source>A weight on each square metre that the net encloses, seen from above as it is built.</source>
        <translation>만든 형상을 위에서 볼 때 그물이 둘러싼 1제곱미터마다 실리는 무게입니다.</translation>
    </message>
    <message>
        <source>Roving mass</source>
        <translation>이동 질량</translation>
    </message>
    <message>
        <source>A mass that is tried all over the net. Each check takes its worst place.</source>
        <translation>그물 전체에서 위치를 바꿔 보는 질량입니다. 각 검토는 저마다 최악의 위치를 씁니다.</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>분포 지름</translation>
    </message>
    <message>
        <source>The knots in a circle of this diameter share the roving mass. At 0, one knot carries it.</source>
        <translation>이 지름의 원 안에 있는 매듭이 이동 질량을 나눠 받습니다. 0이면 매듭 하나가 받습니다.</translation>
    </message>
    <message>
        <source>Long threads divided, so that they can sag and carry a roving mass: %L1</source>
        <translation>처지고 이동 질량을 실을 수 있도록 나눈 긴 실: %L1개</translation>
    </message>
    <message>
        <source>The whole net</source>
        <translation>그물 전체</translation>
    </message>
    <message>
        <source>The ropes on which the roving mass is tried.</source>
        <translation>이동 질량을 올려 볼 줄입니다.</translation>
    </message>
    <message>
        <source>Own wind</source>
        <translation>별도 바람</translation>
    </message>
    <message>
        <source>A wind in place of that of the Simulation panel.</source>
        <translation>시뮬레이션 패널의 바람 대신 쓰는 바람입니다.</translation>
    </message>
    <message>
        <source>A ball falls into the nets, and the checks take the peaks.</source>
        <translation>공을 그물에 떨어뜨리고, 검토에는 최댓값을 씁니다.</translation>
    </message>
    <message>
        <source>Spot</source>
        <translation>낙하 위치</translation>
    </message>
    <message>
        <source>The whole mass, or the force on each of its knots. 0 removes it.</source>
        <translation>전체 질량, 또는 각 매듭에 걸리는 힘입니다. 0이면 제거합니다.</translation>
    </message>
    <message>
        <source>Add Person</source>
        <translation>사람 추가</translation>
    </message>
    <message>
        <source>On the selected knots, or else as near to the middle as there is room.</source>
        <translation>선택한 매듭에 놓습니다. 선택이 없으면 가운데에 가장 가까운 빈자리에 놓습니다.</translation>
    </message>
    <message>
        <source>Snow, wind and moving loads</source>
        <translation>눈, 바람, 움직이는 하중</translation>
    </message>
    <message>
        <source>Checks, for every case</source>
        <translation>검토 (모든 케이스)</translation>
    </message>
    <message>
        <source>People</source>
        <translation>사람</translation>
    </message>
    <message>
        <source>New Case</source>
        <translation>새 케이스</translation>
    </message>
    <message>
        <source>Double click a name to change it.</source>
        <translation>이름을 두 번 클릭하면 바꿀 수 있습니다.</translation>
    </message>
    <message>
        <source>person</source>
        <translation>사람</translation>
    </message>
    <message>
        <source>A load case puts people, snow, wind, a roving mass or a falling ball on top of the nets&apos; own loads. Settle solves every case with the same rope lengths, and checks them all.</source>
        <translation>하중 케이스는 그물의 상시 하중에 사람, 눈, 바람, 이동 질량, 떨어지는 공을 더합니다. 정지 형상은 모든 케이스를 같은 줄 길이로 풀고 검토합니다.</translation>
    </message>
    <message>
        <source>People and loads on %1</source>
        <translation>%1 위의 사람과 하중</translation>
    </message>
    <message>
        <source>Cases and Checks</source>
        <translation>케이스와 검토</translation>
    </message>
    <message>
        <source>The case that the view and the tables show. The envelope has the worst forces of all.</source>
        <translation>뷰와 표에 보이는 케이스입니다. 포락은 모든 케이스의 최악의 힘을 보여 줍니다.</translation>
    </message>
    <message>
        <source>Envelope</source>
        <translation>포락</translation>
    </message>
    <message>
        <source>Out of date</source>
        <translation>다시 계산 필요</translation>
    </message>
    <message>
        <source>Load Cases and Checks</source>
        <translation>하중 케이스와 검토</translation>
    </message>
    <message>
        <source>A mass or a force on the selected knots, in this case alone.</source>
        <translation>선택한 매듭에 거는, 이 케이스만의 질량이나 힘입니다.</translation>
    </message>
    <message>
        <source>Shows the forces, the checks and the plots.</source>
        <translation>힘, 검토, 그래프를 보여 줍니다.</translation>
    </message>
    <message>
        <source>A net laced into a frame. Settle checks it under people and snow.</source>
        <translation>틀에 엮어 맨 그물입니다. 정지 형상이 사람과 눈에 대해 검토합니다.</translation>
    </message>
    <message>
        <source>Nothing is exported while a case has no answer.</source>
        <translation>해가 없는 케이스가 있는 동안에는 내보내지 않습니다.</translation>
    </message>
    <message>
        <source>Title Block</source>
        <translation>표제란</translation>
    </message>
    <message>
        <source>Finds the least tension at which the net sags no more than this in any load case but a drop test.</source>
        <translation>낙하 시험을 제외한 모든 하중 케이스에서 처짐이 이 값 이하가 되는 최소 장력을 찾습니다.</translation>
    </message>
    <message>
        <source>Divide Long Threads</source>
        <translation>긴 실 나누기</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>위치</translation>
    </message>
    <message>
        <source>three knots: the first, one on the way, and the last</source>
        <translation>매듭 세 개(처음, 중간의 하나, 마지막)</translation>
    </message>
    <message>
        <source>An outline can have at most %L1 points.</source>
        <translation>윤곽의 점은 최대 %L1개입니다.</translation>
    </message>
    <message>
        <source>An outline needs at least three points.</source>
        <translation>윤곽에는 점이 세 개 이상 필요합니다.</translation>
    </message>
    <message>
        <source>The edge from knot %1 to %2 is sewn to that from %3 to %4 of %5</source>
        <translation>매듭 %1에서 %2까지의 가장자리는 %5의 %3에서 %4까지에 꿰매져 있음</translation>
    </message>
    <message>
        <source>Grain</source>
        <translation>올 방향</translation>
    </message>
    <message>
        <source>The angle by which the weave is turned in the piece. At 0, the warp runs along z; 45 is the bias.</source>
        <translation>조각 안에서 직조를 돌리는 각도입니다. 0이면 날실이 z 방향이고, 45는 바이어스입니다.</translation>
    </message>
    <message>
        <source>From the middle of the disc to its edge.</source>
        <translation>원판의 가운데에서 가장자리까지의 거리입니다.</translation>
    </message>
    <message>
        <source>Disc</source>
        <translation>원판</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>윤곽</translation>
    </message>
    <message>
        <source>Pressure</source>
        <translation>압력</translation>
    </message>
    <message>
        <source>Pushes on fabric at right angles: up on a sheet, and outwards in a tube or a closed form.</source>
        <translation>천을 수직으로 밉니다. 시트는 위로, 튜브나 닫힌 형상은 바깥으로 밉니다.</translation>
    </message>
    <message>
        <source>Jersey</source>
        <translation>저지</translation>
    </message>
    <message>
        <source>Wool</source>
        <translation>모직</translation>
    </message>
    <message>
        <source>Canvas</source>
        <translation>캔버스</translation>
    </message>
    <message>
        <source>Weft</source>
        <translation>씨실</translation>
    </message>
    <message>
        <source>The same across the weave, along its rows, where that differs.</source>
        <translation>직조의 가로 방향(행 방향) 값이 다를 때의 값입니다.</translation>
    </message>
    <message>
        <source>An edge cannot be sewn to itself.</source>
        <translation>가장자리를 그 자신에 꿰맬 수 없습니다.</translation>
    </message>
    <message>
        <source>A net can have at most %1 seams.</source>
        <translation>그물 하나의 솔기는 최대 %1개입니다.</translation>
    </message>
    <message>
        <source>A seam needs an edge of a net with faces, and the knots %1, %2 and %3 do not lie along one.</source>
        <translation>솔기에는 면이 있는 그물의 가장자리가 필요한데, 매듭 %1, %2, %3은(는) 한 가장자리에 있지 않습니다.</translation>
    </message>
    <message>
        <source>No mesh fits in this piece. Choose a smaller spacing.</source>
        <translation>이 조각에는 그물코가 하나도 들어가지 않습니다. 간격을 줄이십시오.</translation>
    </message>
    <message>
        <source>An outline is taken from a net that is built flat and level, and this one is not.</source>
        <translation>윤곽은 평평하고 수평으로 만든 그물에서 가져오는데, 이 그물은 그렇지 않습니다.</translation>
    </message>
    <message>
        <source>Unpick Seams</source>
        <translation>솔기 뜯기</translation>
    </message>
    <message>
        <source>table</source>
        <translation>탁자</translation>
    </message>
    <message>
        <source>curtain</source>
        <translation>커튼</translation>
    </message>
    <message>
        <source>rail</source>
        <translation>레일</translation>
    </message>
    <message>
        <source>bottom</source>
        <translation>밑판</translation>
    </message>
    <message>
        <source>Round Tablecloth</source>
        <translation>둥근 식탁보</translation>
    </message>
    <message>
        <source>A disc of wool falls on a round table.</source>
        <translation>원형 모직 천이 둥근 탁자에 떨어집니다.</translation>
    </message>
    <message>
        <source>Curtain</source>
        <translation>커튼</translation>
    </message>
    <message>
        <source>Its pins travel along the rail, and gather it.</source>
        <translation>핀이 레일을 따라 움직여 주름을 잡습니다.</translation>
    </message>
    <message>
        <source>Cushion</source>
        <translation>쿠션</translation>
    </message>
    <message>
        <source>Two pieces of canvas are sewn together and inflated.</source>
        <translation>캔버스 두 장을 꿰매어 부풀립니다.</translation>
    </message>
    <message>
        <source>Cantilever Test</source>
        <translation>캔틸레버 시험</translation>
    </message>
    <message>
        <source>A strip of cotton overhangs by twice its bending length.</source>
        <translation>면 띠가 굽힘 길이의 두 배만큼 내밀어져 있습니다.</translation>
    </message>
    <message>
        <source>Drape Test</source>
        <translation>드레이프 시험</translation>
    </message>
    <message>
        <source>A disc of 30 cm hangs from one of 18 cm. Try the presets.</source>
        <translation>30 cm 원형 천이 18 cm 원판에서 늘어집니다. 프리셋을 바꿔 보십시오.</translation>
    </message>
    <message>
        <source>Sew</source>
        <translation>꿰매기</translation>
    </message>
    <message>
        <source>Click near an edge, and then near the one that it is to be sewn to.</source>
        <translation>가장자리 근처를 클릭한 다음, 꿰매어 붙일 가장자리 근처를 클릭합니다.</translation>
    </message>
    <message>
        <source>This net has no edge to sew.</source>
        <translation>이 그물에는 꿰맬 가장자리가 없습니다.</translation>
    </message>
    <message>
        <source>Stress</source>
        <translation>응력</translation>
    </message>
    <message>
        <source>Colours threads by what they carry. Stress is the pull on a metre of width. A classic net has only strain.</source>
        <translation>실을 받는 힘에 따라 색칠합니다. 응력은 폭 1 m당 당기는 힘입니다. 클래식 그물에는 변형률만 있습니다.</translation>
    </message>
    <message>
        <source>frill</source>
        <translation>프릴</translation>
    </message>
    <message>
        <source>Table Cover</source>
        <translation>탁자 덮개</translation>
    </message>
    <message>
        <source>A long frill is sewn to a round top, and gathers.</source>
        <translation>긴 프릴이 둥근 윗면에 꿰매어져 주름이 잡힙니다.</translation>
    </message>
    <message>
        <source>Largest stress</source>
        <translation>최대 응력</translation>
    </message>
    <message>
        <source>A rope that is sewn to fabric is not cut to its tension. Give it a negative slack instead.</source>
        <translation>천에 꿰맨 줄은 장력에 맞춰 재단되지 않습니다. 대신 음수 여유를 지정하세요.</translation>
    </message>
    <message>
        <source>No seam runs along the selected knots.</source>
        <translation>선택한 매듭을 따라가는 솔기가 없습니다.</translation>
    </message>
    <message>
        <source>Cloth too stretches in proportion, and its seams are as strong as it is. Its stress at a single pin or load depends on the mesh.</source>
        <translation>천도 하중에 비례해 늘어나며, 솔기는 천만큼 강하다고 봅니다. 하나의 핀이나 하중이 걸린 곳의 응력은 그물코 크기에 따라 달라집니다.</translation>
    </message>
    <message>
        <source>Safety factor of cloth and ropes</source>
        <translation>천과 줄의 안전율</translation>
    </message>
    <message>
        <source>Safety factor of cloth</source>
        <translation>천의 안전율</translation>
    </message>
    <message>
        <source>The cloth is overloaded, at %1 of its strength.</source>
        <translation>천이 과부하입니다. 강도의 %1입니다.</translation>
    </message>
    <message>
        <source>Cloth, without allowances</source>
        <translation>천(시접 제외)</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>면적</translation>
    </message>
    <message>
        <source>These edges are sewn together already.</source>
        <translation>이 가장자리들은 이미 꿰매어져 있습니다.</translation>
    </message>
    <message>
        <source>An outline is taken from closed loops, but the edge ends or branches at (%1; %2).</source>
        <translation>윤곽은 닫힌 고리에서 가져오는데, 가장자리가 (%1; %2)에서 끊기거나 갈라집니다.</translation>
    </message>
    <message>
        <source>It has no room between %1 and %2. Leave it a gap of %3 mm.</source>
        <translation>%1와(과) %2 사이에 공간이 없습니다. %3 mm의 틈을 두세요.</translation>
    </message>
    <message>
        <source>The pin at knot %1 lies under the floor. Raise it, or lower the floor.</source>
        <translation>매듭 %1의 핀이 바닥 아래에 있습니다. 핀을 올리거나 바닥을 내리세요.</translation>
    </message>
    <message>
        <source>It lies in the same place as &quot;%1&quot;. Move one of them.</source>
        <translation>&quot;%1&quot;와(과) 같은 자리에 있습니다. 둘 중 하나를 옮기세요.</translation>
    </message>
    <message>
        <source>A net has flown apart. Try less weight, load or pressure.</source>
        <translation>그물이 흩어졌습니다. 무게, 하중 또는 압력을 줄여 보세요.</translation>
    </message>
    <message>
        <source>It came to rest only under heavy damping. A real one would flutter, with larger forces; run it to see.</source>
        <translation>강한 감쇠를 주어야만 정지했습니다. 실물은 펄럭이며 힘도 더 큽니다. 실행해서 확인하세요.</translation>
    </message>
</context>
</TS>
