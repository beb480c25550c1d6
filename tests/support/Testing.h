#pragma once

#include "core/base/Error.h"
#include "core/io/NetImport.h"
#include "core/scene/Scene.h"

#include <QTemporaryDir>
#include <QTest>

/// Lets the test program run this class when it is given its name.
#define KNOTWORK_TEST(Class)                                                                                 \
    const bool is##Class##Listed = knotwork::testing::listTest(#Class, knotwork::testing::makeTest<Class>);

#define VERIFY_NEAR(actual, expected, tolerance)                                                             \
    QVERIFY2(                                                                                                \
        std::abs((actual) - (expected)) <= (tolerance),                                                      \
        qPrintable(QString("%1, not %2").arg(double(actual), 0, 'g', 10).arg(double(expected), 0, 'g', 10)))

#define VERIFY_BELOW(actual, bound) QVERIFY2((actual) < (bound), qPrintable(QString::number(double(actual))))

#define VERIFY_MENTIONS(text, part) QVERIFY2(QString(text).contains(part), qPrintable(QString(text)))

namespace knotwork::testing {

template <class Test>
std::unique_ptr<QObject> makeTest()
{
    return std::make_unique<Test>();
}
bool listTest(const char* name, std::unique_ptr<QObject> (*make)()) noexcept;
/// Runs the class that the first argument names. The other arguments are QtTest's.
int runNamedTest();

QString sourcePath(const QString& relative);
QString dataPath(const QString& relative);
QString programPath();

QByteArray contentsOf(const QString& path);
/// Makes the folders too, and returns the path.
QString writeFile(const QString& path, const QByteArray& bytes);

Scene sceneFrom(const QByteArray& json, const QDir& folder = QDir::current());
/// Its models are not imported yet.
Scene sceneIn(const QString& path);
Net netFrom(const QString& path, const ImportOptions& options);
/// Each KEY=VALUE in turn, as --set does. Returns what the user would be told.
QStringList applySettings(Scene& scene, const QStringList& settings);
Scene referenceScene(const QString& name);
/// A scene's file text, for comparing scenes whose ids differ.
QByteArray textOf(const Scene& scene);

/// The message of the Error that `act` throws, or an empty string.
QString errorOf(const std::function<void()>& act);

/// An OBJ square, 1 m wide and facing +z, with a material file and a red texture. Returns the model's path.
QString writeTexturedSquare(const QString& folder);
/// An OBJ of small tetrahedra, each with a material of its own.
QString writeManyParts(const QString& folder, int count);

} // namespace knotwork::testing
